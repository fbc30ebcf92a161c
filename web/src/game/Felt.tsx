import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { change, dark, settings } from "../app/settings";
import { language, t } from "../app/text";
import { say } from "../app/toast";
import type { Position } from "../net/shapes";
import { Table } from "../table/Table";
import type { Seat, TableProps } from "../table/types";
import { Button, LinkButton } from "../ui/Button";
import { Title } from "../ui/Page";

/** This device has no 3D. The choice stays saved for the player's others. */
const without3d = signal(false);

const look = () => (without3d.value ? { ...settings.value, view: "2d" as const } : settings.value);

type Chosen = "viewer" | "events" | "playable" | "selected" | "waiting" | "covers" | "revealed";

interface FeltProps extends Pick<TableProps, Chosen | "onCard"> {
  position: Position;
  people: Pick<Seat, "name" | "player" | "clock" | "reaction" | "durak">[];
}

/** The card table, in the player's own set-up. */
export function Felt({ position, people, ...rest }: FeltProps) {
  const seats = position.seats.map(
    (seat, at) => ({ seat: at + 1, ...seat, ...people[at] }) as Seat,
  );
  return (
    <div class="game-table">
      <Table
        {...rest}
        seats={seats}
        hand={position.hand}
        bout={position}
        stock={position.stock}
        trump={position.trump}
        discard={position.discard}
        look={look()}
        language={language.value}
        dark={dark.value}
        text={t}
        onNo3d={() => {
          without3d.value = true;
          say(t("web-no-3d"));
        }}
      />
    </div>
  );
}

interface BarProps {
  title: string;
  back: string;
  children: ComponentChildren;
}

export function TopBar({ title, back, children }: BarProps) {
  const other = look().view === "2d" ? "3d" : "2d";
  const switchView = () => {
    without3d.value = false;
    return change({ view: other });
  };
  return (
    <div class="game-bar">
      <LinkButton to={back} kind="quiet" icon="back" id="back" label={t("web-back")} />
      <Title text={title} />
      <Button
        kind="quiet"
        id="switch-view"
        label={t(`web-switch-to-${other}`)}
        onPress={switchView}
      >
        {t(`felt-view-${other}`)}
      </Button>
      {children}
    </div>
  );
}
