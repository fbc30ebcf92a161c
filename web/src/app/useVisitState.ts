import { useLayoutEffect, useState } from "preact/hooks";
import { visitKey } from "./route";
import { tabStorage } from "./storage";

/** State that is still there after Back, Forward or a reload. A new visit to the screen starts afresh. */
export function useVisitState<Value>(name: string, initial: Value) {
  const [key] = useState(() => `${visitKey()}:${name}`);
  const state = useState<Value>(() => JSON.parse(tabStorage.get(key) ?? "null") ?? initial);
  const written = JSON.stringify(state[0]);
  useLayoutEffect(() => tabStorage.set(key, written), [key, written]);
  return state;
}
