import { dotted, t } from "../app/text";
import { call } from "../net/api";
import { type SeatInfo, type Side, sideValues } from "../net/api.gen";
import { pointsOf } from "../ratings/Stats";
import { PlayerName } from "../social/PlayerName";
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
  /** How many of the free ones an invited partner is expected in. */
  awaited?: number;
}

function SeatList({ frame, taken, count, awaited = 0 }: ListProps) {
  const seats = Array.from({ length: Math.max(count, taken.length) }, (_, at) => taken[at]);
  return (
    <ul class="lobby-seats">
      {seats.map((seat, at) => (
        <li key={at} class={seat && !seat.held ? "" : "free"} data-testid={seat && "sitter"}>
          <Avatar name={seat?.name ?? ""} computer={seat?.player === "computer"} />
          <PlayerName
            name={
              seat?.name ?? t(at < taken.length + awaited ? "web-partner-awaited" : "web-free-seat")
            }
            profile={seat?.profile}
          />
          <small>
            {seat?.wantsSwap
              ? t("web-wants-swap")
              : seat?.held || seat?.mustAgree
                ? t("web-seat-held")
                : dotted(
                    seat && pointsOf(seat),
                    seat && seat === frame.own && t("web-you"),
                    seat?.host && t("web-host"),
                  )}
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
  const maySwap = own?.side && !own.wantsSwap && !sideValues.some((side) => hasRoomOn(frame, side));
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
            {maySwap && own.side !== side && (
              <Button id="swap" onPress={() => call("tables/side", { table, side })}>
                {t("web-swap")}
              </Button>
            )}
            {own?.side === side && own.wantsSwap && (
              <Button id="stay" onPress={() => call("tables/side", { table, side })}>
                {t("web-swap-withdraw")}
              </Button>
            )}
            {own?.side === side && !own.wantsSwap && (
              <Button id="pick-drawn" onPress={() => call("tables/side", { table, side: null })}>
                {t("web-side-by-lot")}
              </Button>
            )}
          </header>
          <SeatList
            frame={frame}
            taken={seatsOn(frame, side)}
            count={count / 2}
            awaited={frame.lobby?.awaitedSides.filter((one) => one === side).length}
          />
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
