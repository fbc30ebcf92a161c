import { signal } from "@preact/signals";
import { call } from "../net/api";

/**
 * The parts of a hash's path. What follows is dropped: Telegram's launch parameters, or the full
 * stop of a sentence that was copied with the link.
 */
function partsOf(hash: string): string[] {
  const path = /^#\/([\w/-]*)/.exec(hash)?.[1] ?? "";
  return path.split("/").filter(Boolean);
}

export const route = signal(partsOf(location.hash));

let retraced = false;

/** Whether the browser's Back or Forward led here, rather than a choice on the page. */
export const wasRetraced = () => retraced;

/** The screen that the browser's Back leads to, if it is one of ours. */
export const cameFrom = (): string | null => history.state?.from ?? null;

if (!history.state) history.replaceState({ from: null }, "");

addEventListener("hashchange", () => {
  retraced = history.state !== null;
  if (!retraced) history.replaceState({ from: `/${route.peek().join("/")}` }, "");
  route.value = partsOf(location.hash);
});

export function go(path: string): void {
  location.hash = path;
}

/** For leaving a screen that there is no use in coming back to. */
export function replace(path: string): void {
  retraced = false;
  history.replaceState(history.state, "", `#${path}`);
  route.value = partsOf(location.hash);
}

/** Adds nothing to the history, or the browser's Back would return to what was just left. */
export function backTo(path: string): void {
  if (cameFrom() === path) history.back();
  else replace(path);
}

/** Makes a call that answers with a table, and goes there. */
export async function goToTable(name: string, body: object = {}): Promise<void> {
  go(`/t/${(await call<{ table: string }>(name, body)).table}`);
}
