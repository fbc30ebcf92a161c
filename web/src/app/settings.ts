import { computed, effect, signal } from "@preact/signals";
import { call } from "../net/api";
import { playSound, type Sound } from "../sound";
import { DEFAULTS, type Preferences } from "./preferences";
import { type Buzz, telegram } from "./telegram";
import { complain } from "./toast";

export const settings = signal<Preferences>(DEFAULTS);

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkSystem.matches);
darkSystem.addEventListener("change", () => {
  systemIsDark.value = darkSystem.matches;
});

export const dark = computed(() => {
  const { theme } = settings.value;
  return theme === "auto" ? (telegram.value?.dark.value ?? systemIsDark.value) : theme === "dark";
});

effect(() => {
  const root = document.documentElement;
  root.dataset.theme = dark.value ? "dark" : "light";
  telegram.value?.paint(dark.value ? "#101815" : "#f6f1e6");
});

let saving = false;

/** Shows the change at once. Saves go one at a time, so the last choice is the one kept. */
export async function change(changes: Partial<Preferences>): Promise<void> {
  settings.value = { ...settings.value, ...changes };
  if (saving) return;
  saving = true;
  try {
    for (let saved: Preferences | null = null; saved !== settings.value; ) {
      saved = settings.value;
      await call("settings/save", { preferences: saved });
    }
  } catch (error) {
    complain(error);
  } finally {
    saving = false;
  }
}

export function sound(kind: Sound): void {
  const { volume, [`sound-${kind}` as const]: on } = settings.peek();
  if (on) playSound(kind, volume);
}

export function buzz(kind: Buzz): void {
  if (settings.peek().haptics) telegram.peek()?.buzz(kind);
}
