import { describe, expect, test } from "vitest";
import { CHOICES, DEFAULT_LOOK } from "../../art/look";
import { LEAST_STRIP } from "./fan";
import { ASPECT } from "./geometry";
import { type LayoutInput, layoutTable, placeBout } from "./layout";
import { targetAt } from "./slots";

const PHONE: LayoutInput = {
  width: 360,
  height: 500,
  seats: 2,
  near: 1,
  held: 6,
  look: DEFAULT_LOOK,
};

describe.each([
  [360, 480],
  [390, 700],
  [452, 360],
  [552, 360],
  [656, 340],
  [768, 900],
  [1440, 760],
])("on a table of %i by %i", (width, height) => {
  const plans = CHOICES.size.flatMap((size) =>
    [2, 3, 6].flatMap((seats) =>
      [1, 6, 9, 10, 21, 30].map((held) => ({
        held,
        layout: layoutTable({ width, height, seats, held, near: 1, look: { size, hand: "right" } }),
      })),
    ),
  );

  test("every hand card is on the screen, with a strip that a finger can hit", () => {
    for (const { layout, held } of plans) {
      expect(layout.hand.places).toHaveLength(held);
      for (const { x, y, width: card, strip } of layout.hand.places) {
        expect(strip.width).toBeGreaterThanOrEqual(LEAST_STRIP.width);
        expect(strip.height).toBeGreaterThanOrEqual(LEAST_STRIP.height);
        expect(Math.abs(x - width / 2) + card / 2).toBeLessThanOrEqual(width / 2);
        expect(y - (card * ASPECT) / 2 + strip.height).toBeLessThanOrEqual(height);
      }
    }
  });

  test("a full bout is legible, below the seats and above the hand", () => {
    for (const { layout } of plans) {
      for (const { attack, cover } of placeBout(6, layout)) {
        const half = (attack.width * ASPECT) / 2;
        expect(attack.width).toBeGreaterThan(34);
        expect(attack.y - half).toBeGreaterThan(Math.min(...layout.seats.map(({ y }) => y)) + 40);
        expect(cover.y + half).toBeLessThan(layout.hand.top);
      }
    }
  });
});

test.each([
  [452, 360],
  [552, 360],
  [656, 300],
])("sideways at %i by %i, a hand of two rows leaves the attack its size", (width, height) => {
  for (const seats of [2, 6]) {
    const layout = (held: number) => layoutTable({ ...PHONE, width, height, seats, held });
    const attack = (held: number) => placeBout(3, layout(held))[0]?.attack.width;
    expect(layout(21).hand.top).toBeLessThan(layout(6).hand.top - 20);
    expect(attack(21)).toBe(attack(6));
  }
});

test("thirty cards take three rows on a small phone", () => {
  const { places } = layoutTable({ ...PHONE, held: 30 }).hand;
  expect(places.filter((place) => place.strip.width === place.width)).toHaveLength(3);
});

test("play goes clockwise from the viewer", () => {
  const { seats } = layoutTable({ ...PHONE, seats: 4, near: 3 });
  const byX = [4, 1, 2].map((seat) => seats[seat - 1]?.x as number);
  expect(byX).toEqual([...byX].sort((a, b) => a - b));
  expect(seats[2]?.y).toBe(Math.max(...seats.map(({ y }) => y)));
});

test("the left hand has the stock and the discard the other way round", () => {
  const right = layoutTable(PHONE);
  const left = layoutTable({ ...PHONE, look: { size: "medium", hand: "left" } });
  expect(right.stock.x).toBeLessThan(right.discard.x);
  expect(left.stock.x).toBeCloseTo(PHONE.width - right.stock.x);
  expect(left.discard.x).toBeCloseTo(PHONE.width - right.discard.x);
});

test("a dropped card finds an unbeaten card, the cloth, or its way back", () => {
  const layout = layoutTable(PHONE);
  const attacks = [
    { card: "6S", beatenBy: "7S" },
    { card: "6H", beatenBy: null },
  ];
  const spots = [
    ...placeBout(2, layout).map((pair) => pair.attack),
    ...layout.hand.places.slice(0, 1),
  ];
  const targets = spots.map((spot) => targetAt(spot, { bout: { attacks, taken: false } }, layout));
  expect(targets).toEqual(["table", "6H", null]);
});
