import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { type AnswerOf, type CallName, call, type RequestOf } from "../net/api";
import type { TableLink } from "../net/api.gen";
import { tabStorage } from "./storage";

/**
 * The parts of a hash's path. What follows is dropped: Telegram's launch parameters, or the full
 * stop of a sentence that was copied with the link.
 */
function partsOf(hash: string): string[] {
  const path = /^#\/([\w/-]*)/.exec(hash)?.[1] ?? "";
  return path.split("/").filter(Boolean);
}

// A table's link has its token in the query, and from here on it is a screen like any other.
const linked = /[?&]t=([\w-]+)/.exec(location.search)?.[1];
if (linked) history.replaceState(history.state, "", `${location.pathname}#/t/${linked}`);

export const route = signal(partsOf(location.hash));

let byHistory = false;

/** Whether the browser's Back or Forward led here, rather than a choice on the page. */
export const cameByHistory = () => byHistory;

/** What each entry of the browser's history holds. */
interface Entry {
  /** The screen before it, if that is one of ours. */
  from: string | null;
  /** One visit to a screen. */
  visit: number;
  /** A second entry of the visit, added so that Back has something to take instead of the screen. */
  sheet?: boolean;
}

const here = () => `/${route.peek().join("/")}`;

let entry: Entry = { from: null, visit: Math.random(), ...history.state };
history.replaceState(entry, "");

/** The screen that the browser's Back leads to, if it is one of ours. */
export const cameFrom = () => entry.from;

/** Tells this visit to a screen from every other, and outlasts a reload. */
const visitKey = () => `${entry.visit}${here()}`;

/** Closes the sheet that is open, if one is. */
export const closeSheet = signal<(() => void) | null>(null);

/** Makes Back close a sheet, until the returned function is called. */
export function openSheet(close: () => void): () => void {
  closeSheet.value = close;
  if (!entry.sheet) {
    entry = { ...entry, sheet: true };
    history.pushState(entry, "");
  }
  // The entry stays: `history.back()` takes its time, and would race with whatever comes next.
  return () => {
    if (closeSheet.peek() === close) closeSheet.value = null;
  };
}

addEventListener("popstate", ({ state }: { state: Entry | null }) => {
  if (state?.visit !== entry.visit) return;
  const fromSheet = entry.sheet && !state.sheet;
  entry = state;
  if (!fromSheet) return;
  // The screen may have been replaced since the sheet's entry was added.
  history.replaceState(entry, "", `#${here()}`);
  const close = closeSheet.peek();
  if (close) close();
  else history.back();
});

addEventListener("hashchange", () => {
  byHistory = history.state !== null;
  entry = { from: here(), visit: Math.random(), ...history.state };
  history.replaceState(entry, "");
  route.value = partsOf(location.hash);
});

export function go(path: string): void {
  location.hash = path;
}

/** For leaving a screen that there is no use in coming back to. */
export function replace(path: string): void {
  byHistory = false;
  history.replaceState(entry, "", `#${path}`);
  route.value = partsOf(location.hash);
}

/**
 * Adds nothing to the history, or the browser's Back would return to what was just left.
 * A table that was opened from the list of tables leads back to that list.
 */
export function backTo(path: string): void {
  const fromList = entry.from === "/tables" && route.peek()[0] === "t";
  if (entry.from === path || fromList) history.back();
  else replace(path);
}

type TableCall = { [Name in CallName]: AnswerOf<Name> extends TableLink ? Name : never }[CallName];

/** Makes a call that answers with a table, and goes there. */
export async function goToTable<Name extends TableCall>(
  name: Name,
  body?: RequestOf<Name>,
): Promise<void> {
  go(`/t/${(await call(name, body)).table}`);
}

/** State that is still there after Back, Forward or a reload. A new visit to the screen starts afresh. */
export function useVisitState<Value>(name: string, initial: Value) {
  const [key] = useState(() => `${visitKey()}:${name}`);
  const state = useState<Value>(() => JSON.parse(tabStorage.get(key) ?? "null") ?? initial);
  const written = JSON.stringify(state[0]);
  useLayoutEffect(() => tabStorage.set(key, written), [key, written]);
  return state;
}
