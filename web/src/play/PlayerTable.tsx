import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { backTo } from "../app/route";
import { changeSettings, dark, settings } from "../app/settings";
import { useBack } from "../app/telegram";
import { cardAlphabet, t } from "../app/text";
import { showToast } from "../app/toast";
import type { GameInfo, ReplayStep, SetStep } from "../net/api.gen";
import { Button } from "../ui/Button";
import { BackArrow, Title } from "../ui/Page";
import { Table } from "./table/Table";
import type { Seat, TableProps } from "./table/types";

/** This device has no 3D. The choice stays saved for the player's others. */
const without3d = signal(false);

const look = () => (without3d.value ? { ...settings.value, view: "2d" as const } : settings.value);

type Chosen = "viewer" | "events" | "playable" | "selected" | "waiting" | "covers" | "revealed";

interface PlayerTableProps extends Pick<TableProps, Chosen | "note" | "onCard"> {
  position: GameInfo | ReplayStep | SetStep;
  people: Pick<
    Seat,
    "name" | "player" | "clock" | "reaction" | "durak" | "side" | "losses" | "profile" | "rating"
  >[];
}

/** The card table, in the player's own set-up. */
export function PlayerTable({ position, people, ...rest }: PlayerTableProps) {
  const seats = position.seats.map((one, at) => ({ seat: at + 1, ...one, ...people[at] }) as Seat);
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
        alphabet={cardAlphabet()}
        dark={dark.value}
        onNo3d={() => {
          without3d.value = true;
          showToast(t("web-no-3d"));
        }}
      />
    </div>
  );
}

interface BarProps {
  title: string;
  /** A small second line. */
  detail?: string;
  back: string;
  children: ComponentChildren;
}

export function TopBar({ title, detail, back, children }: BarProps) {
  useBack(() => backTo(back));
  const other = look().view === "2d" ? "3d" : "2d";
  const label = t(`web-switch-to-${other}`);
  const switchView = () => {
    without3d.value = false;
    return changeSettings({ view: other });
  };
  return (
    <div class="game-bar">
      <BackArrow to={back} />
      <div class="game-title">
        <Title text={title} />
        {detail && <small data-testid="table-detail">{detail}</small>}
      </div>
      <Button kind="quiet" id="switch-view" label={label} onPress={switchView}>
        {t(`web-look-view-${other}`)}
      </Button>
      {children}
    </div>
  );
}
