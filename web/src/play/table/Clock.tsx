import { useEffect, useState } from "preact/hooks";
import { t } from "../../app/text";
import { clamp } from "./geometry";
import type { SeatClock } from "./types";

const URGENT_SECONDS = 10;

/** A ring that runs down round a portrait, with the seconds that are left. */
export function Clock({ clock }: { clock: SeatClock }) {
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
