import { signal } from "@preact/signals";
import { call } from "../net/api";

/** The parts of a hash's path. Telegram adds its launch parameters after it, or instead of it. */
export function partsOf(hash: string): string[] {
  const path = /^#\/([^?&]*)/.exec(hash)?.[1] ?? "";
  return path.split("/").filter(Boolean);
}

export const route = signal(partsOf(location.hash));

addEventListener("hashchange", () => {
  route.value = partsOf(location.hash);
});

export function go(path: string): void {
  location.hash = path;
}

/** For leaving a screen that there is no use in coming back to. */
export function replace(path: string): void {
  history.replaceState(null, "", `#${path}`);
  route.value = partsOf(location.hash);
}

/** Makes a call that answers with a table, and goes there. */
export async function goToTable(name: string, body: object = {}): Promise<void> {
  go(`/t/${(await call<{ table: string }>(name, body)).table}`);
}
