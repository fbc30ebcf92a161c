import { t } from "../app/text";
import { call } from "../net/api";
import { type SeatInfo, type Side, sideValues } from "../net/api.gen";
import { Button } from "../ui/Button";
import { Avatar, SideMark } from "../ui/lists";
import type { ReceivedFrame } from "./useTable";

const seatsOn = (frame: ReceivedFrame, side: Side | null) =>
  frame.seats.filter((seat) => seat.side === side);

export const hasRoomOn = (frame: ReceivedFrame, side: Side) =>
  seatsOn(frame, side).length < Number(frame.setup.seats) / 2;

interface ListProps {
  frame: ReceivedFrame;
  taken: SeatInfo[];
  /** With the free ones. */
  count: number;
}

function SeatList({ frame, taken, count }: ListProps) {
  const seats = Array.from({ length: Math.max(count, taken.length) }, (_, at) => taken[at]);
  return (
    <ul class="lobby-seats">
      {seats.map((seat, at) => (
        <li key={at} class={seat && !seat.held ? "" : "free"} data-testid={seat && "sitter"}>
          <Avatar name={seat?.name ?? ""} computer={seat?.player === "computer"} />
          <bdi>{seat?.name ?? t("web-free-seat")}</bdi>
          <small>
            {seat?.held || seat?.mustAgree
              ? t("web-seat-held")
              : [seat && seat === frame.own && t("web-you"), seat?.host && t("web-host")]
                  .filter(Boolean)
                  .join(", ")}
          </small>
        </li>
      ))}
    </ul>
  );
}

function Sides({ frame }: { frame: ReceivedFrame }) {
  const { own, token: table } = frame;
  const count = Number(frame.setup.seats);
  const mayPick = own || (!frame.lobby?.isRemoved && frame.seats.length < count);
  const drawn = seatsOn(frame, null);
  return (
    <>
      {sideValues.map((side) => (
        <section key={side} class="lobby-side" data-side={side} data-testid={`side-${side}`}>
          <header>
            <h2>
              <SideMark side={side} /> {t(`side-${side}`)}
            </h2>
            {mayPick && own?.side !== side && hasRoomOn(frame, side) && (
              <Button id={`pick-${side}`} onPress={() => call("tables/side", { table, side })}>
                {t("web-pick-side", { side })}
              </Button>
            )}
            {own?.side === side && (
              <Button id="pick-drawn" onPress={() => call("tables/side", { table, side: null })}>
                {t("web-side-by-lot")}
              </Button>
            )}
          </header>
          <SeatList frame={frame} taken={seatsOn(frame, side)} count={count / 2} />
        </section>
      ))}
      {drawn.length > 0 && (
        <section class="lobby-side" data-testid="side-drawn">
          <header>
            <h2>{t("side-drawn")}</h2>
          </header>
          <SeatList frame={frame} taken={drawn} count={0} />
        </section>
      )}
    </>
  );
}

export function LobbySeats({ frame }: { frame: ReceivedFrame }) {
  if (frame.hasSides) return <Sides frame={frame} />;
  return <SeatList frame={frame} taken={frame.seats} count={Number(frame.setup.seats)} />;
}
