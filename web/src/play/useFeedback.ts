import { useEffect } from "preact/hooks";
import { buzz, sound } from "../app/settings";
import { t } from "../app/text";
import { say } from "../app/toast";
import type { Game } from "../net/shapes";
import type { Seen } from "../tables/useTable";

const WARNINGS_AT_SECONDS = [10, 5, 4, 3, 2, 1];

/** Sounds, haptics and notices for what a frame brings. */
export function useCues(frame: Seen, game: Game): void {
  const own = frame.seats[(frame.seat ?? 0) - 1];

  useEffect(() => {
    const kinds = frame.events.map((event) => event.kind);
    if (kinds.includes("game-over")) {
      sound("result");
      if (own) buzz(own.lost ? "error" : "success");
    } else if (kinds.includes("picked-up")) sound("take");
    else if (kinds.length) sound("card");
  }, [frame.events]);

  useEffect(() => {
    if (own?.turn == null) return;
    sound("turn");
    buzz("turn");
  }, [own?.turn]);

  useEffect(() => {
    const left = (own?.clock?.left ?? 0) - (Date.now() - frame.at) / 1000;
    const timers = WARNINGS_AT_SECONDS.filter((at) => at < left).map((at) =>
      setTimeout(sound, (left - at) * 1000, "clock"),
    );
    return () => timers.forEach(clearTimeout);
  }, [frame]);

  useEffect(() => {
    if (game.returned.length) say(t("web-returned", { count: game.returned.length }));
  }, [game.returned.join()]);

  useEffect(() => {
    if (own?.timeouts && !game.result) say(t("web-timed-out", { count: own.timeouts }));
  }, [own?.timeouts]);
}
