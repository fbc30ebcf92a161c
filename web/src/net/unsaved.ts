import { signal } from "@preact/signals";
import { browserStorage } from "../app/storage";
import type { Me } from "./api.gen";

export type Choices = Me["preferences"];

/** Choices that the server has not confirmed. The browser keeps them too, for the next visit. */
export const unsaved = signal<Choices>({});

function stored(): Choices {
  try {
    return { ...JSON.parse(browserStorage.get("unsaved") ?? "{}") };
  } catch {
    return {};
  }
}

/** Other tabs store theirs in the same place, so each change is made to what is there now. */
function update(change: (choices: Choices) => Choices): void {
  unsaved.value = change(unsaved.peek());
  browserStorage.set("unsaved", JSON.stringify(change(stored())));
}

export const hold = (choices: Choices) => update((held) => ({ ...held, ...choices }));

/** A newer choice of the same setting stays. */
export const release = (name: string, value: unknown) =>
  update((held) =>
    Object.fromEntries(
      Object.entries(held).filter(([key, kept]) => key !== name || kept !== value),
    ),
  );

export const restore = () => hold(stored());
