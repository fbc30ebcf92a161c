import { useEffect, useMemo, useState } from "preact/hooks";
import { boutWord, cardName, t } from "../../app/text";
import { PlayerName } from "../../social/PlayerName";
import { Cards } from "../../ui/Cards";
import { Icon } from "../../ui/Icon";
import { clamp, type Point } from "./geometry";
import type { Layout } from "./layout";
import { shortNames, textWidth } from "./names";
import type { Seat, SeatClock, TableProps } from "./types";

const URGENT_SECONDS = 10;

/** A ring that runs down round a portrait, with the seconds that are left. */
function Clock({ clock }: { clock: SeatClock }) {
  const [, setTick] = useState(0);
  const left = clamp(Math.ceil((clock.deadline - Date.now()) / 1000), 0, clock.seconds);
  useEffect(() => {
    if (left === 0) return;
    const untilNext = (clock.deadline - Date.now()) % 1000;
    const timer = setTimeout(() => setTick((tick) => tick + 1), untilNext + 20);
    return () => clearTimeout(timer);
  });

  const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return (
    <span
      class="felt-clock"
      role="timer"
      data-testid="clock"
      data-urgent={left <= Math.min(URGENT_SECONDS, clock.seconds / 3)}
      aria-label={t("web-table-seconds", { count: left })}
    >
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="22" />
        <circle
          cx="24"
          cy="24"
          r="22"
          pathLength={100}
          stroke-dashoffset={100 - (100 * left) / clock.seconds}
        />
      </svg>
      <b aria-hidden="true">{left > 99 ? minutes : left}</b>
    </span>
  );
}

const REACTION_MS = 3200;
/** Words take longer to read than an emoji. */
const PHRASE_MS = 5000;
/** Both sides of `.felt-name` together, in em, and a little for rounding. */
const NAME_PADDING = 0.8;
const HUES = [18, 205, 285, 160, 335, 45];
const ROBOT =
  "M11 2h2v4h4a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3h4zM1 11h2v4H1zm20 0h2v4h-2zM9 10a1.7 1.7 0 1 0 .01 0zm6 0a1.7 1.7 0 1 0 .01 0zM9 16v1.4h6V16z";

/** The one thing most worth saying about a seat, as the end of a `web-table-role-` key. */
function statusOf(seat: Seat, taken: boolean, partner: boolean) {
  if (seat.durak) return "durak";
  if (seat.out) return "out";
  if (seat.role === "defender") return taken ? "takes" : "defender";
  return seat.passed ? "passed" : (seat.role ?? (partner ? "partner" : null));
}

const initialOf = (name: string) => (name.match(/[\p{L}\p{N}]/u)?.[0] ?? "?").toUpperCase();

function Reaction({ reaction }: Pick<Seat, "reaction">) {
  const [expired, setExpired] = useState<number>();
  const id = reaction?.id;
  const short = (reaction?.text.length ?? 0) < 6;
  useEffect(() => {
    const timer = setTimeout(() => setExpired(id), short ? REACTION_MS : PHRASE_MS);
    return () => clearTimeout(timer);
  }, [id]);
  return (
    <span aria-live="polite">
      {reaction && reaction.id !== expired && (
        <span key={reaction.id} class="felt-reaction" data-short={short}>
          {reaction.text}
        </span>
      )}
    </span>
  );
}

/** What each seat's label says, and the size of its letters, in pixels. */
function useLabels({ seats, viewer }: TableProps, layout: Layout) {
  const size = Math.max(11.5 * layout.unit, 10);
  const labels = seats.map(({ seat, name }) => ({
    name: seat === viewer ? t("web-table-you") : name,
    room:
      seat === layout.near ? 74 * layout.unit : Math.min(layout.seatRoom - 3, 150 * layout.unit),
  }));
  return useMemo(() => {
    const font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
    const short = shortNames(labels, (name) => textWidth(name, font) + size * NAME_PADDING);
    return labels.map((label, at) => ({ ...label, short: short[at], size }));
  }, [JSON.stringify(labels), size]);
}

/** `counts` keeps time with the flying cards; a screen reader gets the true count at once. */
export function Seats(table: { props: TableProps; layout: Layout; counts: readonly number[] }) {
  const { props, layout, counts } = table;
  const labels = useLabels(props, layout);
  const own = props.seats.find(({ seat }) => seat === props.viewer);
  return (
    <ul class="felt-seats" aria-label={t("web-table-seats")}>
      {labels.map(({ name, short, room, size }, at) => {
        const seat = props.seats[at] as Seat;
        const spot = layout.seats[seat.seat - 1] as Point;
        const partner = Boolean(own?.side) && seat !== own && seat.side === own?.side;
        const status = statusOf(seat, props.bout.taken, partner);
        const shown = props.bout.shown?.seat === seat.seat && props.bout.shown.card;
        const near = seat.seat === layout.near;
        const open = near ? undefined : props.revealed?.[seat.seat];
        const about = {
          who: seat.seat === props.viewer ? "you" : "other",
          bout: boutWord(props.bout.taken),
        };
        const spoken = [
          seat.side && t(`side-${seat.side}`),
          partner && status !== "partner" && t("web-table-role-partner"),
          shown && t("web-table-shown", { card: cardName(shown) }),
          seat.rating && t("web-seat-rating", { rating: seat.rating }),
          seat.losses && t("web-table-losses", { count: seat.losses }),
          seat.player !== "person" && t(`web-table-player-${seat.player}`),
          t("web-table-count", { count: seat.count }),
          seat.toMove && t("web-table-to-move"),
          ...(props.revealed?.[seat.seat] ?? []).map(cardName),
        ];
        return (
          <li
            key={seat.seat}
            class="felt-seat"
            data-testid={`seat-${seat.seat}`}
            data-status={status}
            data-side={seat.side}
            data-near={near}
            data-to-move={seat.toMove}
            data-open={open !== undefined && open.length > 0}
            data-half={spot.x > layout.width / 2 + 1 ? "right" : "left"}
            style={{
              "--hue": HUES[(seat.seat - 1) % HUES.length],
              "--room": `${room}px`,
              transform: `translate(${Math.round(spot.x)}px,${Math.round(spot.y)}px)`,
            }}
          >
            <span class="felt-portrait" aria-hidden="true">
              {seat.player === "person" ? (
                initialOf(seat.name)
              ) : (
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d={ROBOT} fill-rule="evenodd" />
                </svg>
              )}
            </span>
            {!seat.out && (
              <b class="felt-count" aria-hidden="true">
                {counts[seat.seat - 1]}
              </b>
            )}
            {shown && (
              <span class="felt-shown" data-testid="shown" aria-hidden="true">
                <Cards cards={[shown]} />
              </span>
            )}
            {!!seat.losses && (
              <b class="felt-losses" aria-hidden="true">
                <Icon name="flag" />
                {seat.losses}
              </b>
            )}
            {seat.rating && (
              <b class="felt-rating" data-testid="seat-rating" aria-hidden="true">
                {seat.rating}
              </b>
            )}
            {seat.profile && (
              <PlayerName class="felt-player" name={seat.name} profile={seat.profile}>
                <span />
              </PlayerName>
            )}
            <span class="felt-labels">
              <bdi class="felt-name" style={{ fontSize: size }} aria-hidden={short !== name}>
                {short}
              </bdi>
              {short !== name && <bdi class="visually-hidden">{name}</bdi>}
              {status && <span class="felt-status">{t(`web-table-role-${status}`, about)}</span>}
            </span>
            <span class="visually-hidden">{spoken.filter(Boolean).join(", ")}</span>
            {seat.clock && <Clock clock={seat.clock} />}
            <Reaction reaction={seat.reaction} />
          </li>
        );
      })}
    </ul>
  );
}
