import { expect, test } from "vitest";
import { sortHand } from "./order";

const HAND = ["AS", "6H", "10C", "9D", "KH", "9S", "2C"];

test.each([
  ["rank", "right", "2C 9D 9S 10C AS 6H KH"],
  ["suit", "right", "2C 10C 9D 9S AS 6H KH"],
  ["trumps-first", "right", "6H KH 2C 9D 9S 10C AS"],
  ["rank", "left", "KH 6H AS 10C 9S 9D 2C"],
] as const)("by %s for the %s hand, with hearts as trumps", (order, hand, sorted) => {
  expect(sortHand(HAND, "H", { order, hand }).join(" ")).toBe(sorted);
});

test.each(["S", "H", "D", "C"] as const)("suits alternate in colour and end with %s", (trump) => {
  const sorted = sortHand(["6S", "6C", "6H", "6D"], trump, { order: "suit", hand: "right" });
  expect(sorted.map((card) => (/[HD]/.test(card) ? "r" : "b")).join("")).toMatch(/rbrb|brbr/);
  expect(sorted.at(-1)).toBe(`6${trump}`);
});
