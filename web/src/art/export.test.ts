import { expect, test } from "vitest";
import { BACKS } from "./backs";
import { RANKS, SUITS } from "./cards";
import { clothColour } from "./cloths";
import { faceBody, faceIndices } from "./faces";
import { CHOICES, DEFAULT_LOOK } from "./look";
import { SUIT_PATHS } from "./symbols";

const DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

const each = (draw: (card: string) => string) =>
  Object.fromEntries(DECK.map((card) => [card, draw(card)]));

// After changing the art, write the file anew with `npx vitest run --update`.
test("the chat's pictures have the same art as the table", async () => {
  const art = {
    cloth: { light: clothColour("green", false), dark: clothColour("green", true) },
    suits: SUIT_PATHS,
    back: BACKS[DEFAULT_LOOK.back](),
    faces: each((card) => faceBody(card, DEFAULT_LOOK)),
    latin: each((card) => faceIndices(card, DEFAULT_LOOK, "latin")),
    cyrillic: each((card) => faceIndices(card, DEFAULT_LOOK, "cyrillic")),
  };
  await expect(`${JSON.stringify(art, null, 1)}\n`).toMatchFileSnapshot(
    "../../../bot/pictures/art.json",
  );
});

test.each(CHOICES.face)("%s has 52 different cards, each drawn in full", (face) => {
  const look = { face, fourColour: false };
  const cards = DECK.map((card) => faceBody(card, look) + faceIndices(card, look, "cyrillic"));
  expect(new Set(cards).size).toBe(52);
  expect(cards.join()).not.toMatch(/undefined|NaN|d=""|<text|style/);
});

test("a number card has as many pips as its rank", () => {
  for (const rank of RANKS.slice(0, 9)) {
    expect(faceBody(`${rank}H`, DEFAULT_LOOK).split(SUIT_PATHS.H).length - 1).toBe(Number(rank));
  }
});

test.each(CHOICES.face)("%s has two inks, or four in a four-colour deck", (face) => {
  const inks = (fourColour: boolean) =>
    new Set(
      SUITS.map(
        (suit) => faceIndices(`7${suit}`, { face, fourColour }, "latin").match(/#\w+/)?.[0],
      ),
    );
  expect([inks(false).size, inks(true).size]).toEqual([2, 4]);
});

test("only the jack, the queen and the ace change their letter in Cyrillic", () => {
  const differs = (rank: string) =>
    faceIndices(`${rank}S`, DEFAULT_LOOK, "latin") !==
    faceIndices(`${rank}S`, DEFAULT_LOOK, "cyrillic");
  expect(RANKS.filter(differs)).toEqual(["J", "Q", "A"]);
});
