import { expect, test } from "vitest";
import type { GameInfo, TableFrame } from "../net/api.gen";
import { promptOf } from "./prompt";

interface Scene extends Partial<Pick<GameInfo, "phase" | "taken" | "mayTransfer" | "waiting">> {
  viewer: number | null;
  mover: number;
  playable?: string[];
  halfMade?: boolean;
}

/** Ann leads to Bob, Cat is out, and Dan has left. */
function prompt({ viewer, mover, playable = [], halfMade = false, ...rest }: Scene) {
  const names = ["Ann", "Bob", "Cat", "Dan"];
  const people = names.map((name) => ({ name, player: name === "Dan" ? "stand-in" : "person" }));
  const seats = ["leader", "defender", null, "thrower"].map((role, at) => ({
    role,
    out: role === null,
    toMove: at + 1 === mover,
  }));
  const game = { phase: "defend", waiting: [], seats, choice: { playable }, ...rest };
  const frame = { seat: viewer, seats: people };
  const { key, name } = promptOf(frame as TableFrame, game as GameInfo, halfMade);
  return [key.replace("web-prompt-", ""), name];
}

test.each<[Scene, string, string]>([
  [{ viewer: 1, mover: 1, phase: "lead" }, "lead", "Bob"],
  [{ viewer: 1, mover: 1, phase: "lead", halfMade: true }, "more", "Bob"],
  [{ viewer: 2, mover: 2, playable: ["7S"] }, "defend", "Bob"],
  [{ viewer: 2, mover: 2, playable: ["7S"], mayTransfer: true }, "transfer", "Bob"],
  [{ viewer: 2, mover: 2 }, "must-take", "Bob"],
  [{ viewer: 1, mover: 1, phase: "throw", taken: true }, "throw-after-take", "Bob"],
  [{ viewer: 1, mover: 2, playable: ["7S"] }, "throw-early", "Bob"],
  [{ viewer: 1, mover: 2, waiting: ["7S"] }, "waiting", "Bob"],
  [{ viewer: 3, mover: 2 }, "out", "Bob"],
  [{ viewer: 4, mover: 4, phase: "throw" }, "left", "Bob"],
  [{ viewer: null, mover: 1, phase: "lead" }, "other-lead", "Ann"],
])("%j says %s", (scene, key, name) => {
  expect(prompt(scene)).toEqual([key, name]);
});
