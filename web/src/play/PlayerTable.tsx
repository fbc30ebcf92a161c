import { dark } from "../app/settings";
import { language, t } from "../app/text";
import { say } from "../app/toast";
import type { Position } from "../net/shapes";
import { look, without3d } from "./look";
import { Table } from "./table/Table";
import type { Seat, TableProps } from "./table/types";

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
