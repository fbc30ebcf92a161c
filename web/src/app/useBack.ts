import { useLayoutEffect, useRef } from "preact/hooks";
import { telegram } from "./telegram";

const ways: (() => void)[] = [];

const offerLatest = () => telegram.value?.back(ways.at(-1) ?? null);

/** Gives Telegram's Back button this action, until a sheet opens on top with its own. */
export function useBack(action: (() => void) | null): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    if (!action) return;
    const way = () => latest.current?.();
    ways.push(way);
    offerLatest();
    return () => {
      ways.splice(ways.indexOf(way), 1);
      offerLatest();
    };
  }, [!action]);
}
