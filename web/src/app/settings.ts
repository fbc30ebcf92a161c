import { computed, effect, signal } from "@preact/signals";
import { ownSettings, save } from "../net/session";
import { type Preferences, preferencesFrom } from "../players/preferences";
import { playSound, type Sound } from "../sound";
import { type Haptic, telegram } from "./telegram";

// By way of text, so that news which changes no setting repaints nothing.
const written = computed(() => JSON.stringify(preferencesFrom(ownSettings.value)));
export const settings = computed<Preferences>(() => JSON.parse(written.value));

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

export const changeSettings = (changes: Partial<Preferences>) => save(changes);

export function sound(kind: Sound): void {
  const { volume, [`sound-${kind}` as const]: on } = settings.peek();
  if (on) playSound(kind, volume);
}

export function vibrate(kind: Haptic): void {
  if (settings.peek().haptics) telegram.peek()?.vibrate(kind);
}
