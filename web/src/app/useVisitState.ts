import { useLayoutEffect, useState } from "preact/hooks";
import { visitKey } from "./route";
import { tabShelf } from "./storage";

/** State that is still there after Back, Forward or a reload. A new visit to the screen starts afresh. */
export function useKept<Value>(name: string, initial: Value) {
  const [key] = useState(() => `${visitKey()}:${name}`);
  const state = useState<Value>(() => JSON.parse(tabShelf.get(key) ?? "null") ?? initial);
  const written = JSON.stringify(state[0]);
  useLayoutEffect(() => tabShelf.set(key, written), [key, written]);
  return state;
}
