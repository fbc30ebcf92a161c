import { expect, test } from "vitest";
import { DEFAULTS, preferencesFrom } from "./preferences";

test("what was saved comes back, over the defaults", () => {
  const saved = { cloth: "wine", fourColour: true, volume: 0, "sound-card": false };
  expect(preferencesFrom(saved)).toEqual({ ...DEFAULTS, ...saved });
});

test("what this release does not know falls back to the default", () => {
  const saved = { cloth: "marble", view: true, volume: 7, haptics: "no", sparkles: true };
  expect(preferencesFrom(saved)).toEqual(DEFAULTS);
});
