import { CHOICES, DEFAULT_LOOK, type Look } from "../art/look";
import type { Sound } from "../sound";

export type Preferences = Look &
  Record<`sound-${Sound}`, boolean> & { volume: number; haptics: boolean };

export const DEFAULTS: Preferences = {
  ...DEFAULT_LOOK,
  "sound-turn": true,
  "sound-card": true,
  "sound-take": true,
  "sound-clock": true,
  "sound-result": true,
  volume: 0.6,
  haptics: true,
};

/** What was saved, with a default for whatever is missing or unknown to this release. */
export function preferencesFrom(saved: Record<string, unknown>): Preferences {
  const choices: Record<string, readonly unknown[] | undefined> = CHOICES;
  const entries = Object.entries(DEFAULTS).map(([name, fallback]) => {
    const value = saved[name];
    const fits =
      typeof value === "number" ? value >= 0 && value <= 1 : choices[name]?.includes(value);
    return [name, typeof value === typeof fallback && fits !== false ? value : fallback];
  });
  return Object.fromEntries(entries) as Preferences;
}
