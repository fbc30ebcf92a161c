import { signal } from "@preact/signals";
import { dark, settings } from "../app/settings";
import { cardAlphabet, t } from "../app/text";
import { showToast } from "../app/toast";
import type { GameInfo, ReplayStep } from "../net/api.gen";
import { Table } from "./table/Table";
import type { Seat, TableProps } from "./table/types";

/** This device has no 3D. The choice stays saved for the player's others. */
export const without3d = signal(false);

export const look = () =>
  without3d.value ? { ...settings.value, view: "2d" as const } : settings.value;

type Chosen = "viewer" | "events" | "playable" | "selected" | "waiting" | "covers" | "revealed";

interface PlayerTableProps extends Pick<TableProps, Chosen | "onCard"> {
  position: GameInfo | ReplayStep;
  people: Pick<Seat, "name" | "player" | "clock" | "reaction" | "durak">[];
}

/** The card table, in the player's own set-up. */
export function PlayerTable({ position, people, ...rest }: PlayerTableProps) {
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
