import { useEffect } from "preact/hooks";
import { sound, vibrate } from "../app/settings";
import { t } from "../app/text";
import { showToast } from "../app/toast";
import type { GameInfo } from "../net/api.gen";
import type { ReceivedFrame } from "../tables/useTable";

const WARNINGS_AT_SECONDS = [10, 5, 4, 3, 2, 1];

export function soundOf(events: ReceivedFrame["events"]): void {
  const kinds = events.map((event) => event.kind);
  if (kinds.includes("game-over")) sound("result");
  else if (kinds.includes("picked-up")) sound("take");
  else if (kinds.length) sound("card");
}

/** Sounds, haptics and notices for what a frame brings. */
export function useFeedback(frame: ReceivedFrame, game: GameInfo): void {
  const { own } = frame;

  useEffect(() => {
    soundOf(frame.events);
    const over = frame.events.some((event) => event.kind === "game-over");
    if (over && own) vibrate(own.lost ? "error" : "success");
  }, [frame.events]);

  useEffect(() => {
    if (own?.turn == null) return;
    sound("turn");
    vibrate("turn");
  }, [own?.turn]);

  useEffect(() => {
    const left = (own?.clock?.left ?? 0) - (Date.now() - frame.at) / 1000;
    const timers = WARNINGS_AT_SECONDS.filter((at) => at < left).map((at) =>
      setTimeout(sound, (left - at) * 1000, "clock"),
    );
    return () => timers.forEach(clearTimeout);
  }, [frame]);

  useEffect(() => {
    if (game.returned.length) showToast(t("web-returned", { count: game.returned.length }));
  }, [game.returned.join()]);

  useEffect(() => {
    if (own?.timeouts && !game.result) showToast(t("web-timed-out", { count: own.timeouts }));
  }, [own?.timeouts]);
}
