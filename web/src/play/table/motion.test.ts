import { expect, test } from "vitest";
import { DEFAULT_LOOK } from "../../art/look";
import { layoutTable } from "./layout";
import { slotsOf } from "./slots";
import { advance, assign, type Sprite } from "./sprites";
import { type Snapshot, stepsOf } from "./steps";
import type { TableEvent, TableProps } from "./types";

const FIRST: Snapshot = {
  hand: ["AS", "KD"],
  counts: [2, 3],
  attacks: [{ card: "6S", beatenBy: null }],
  stock: 3,
  discard: 0,
};
const LAST: Snapshot = {
  hand: ["AS", "KD", "9C"],
  counts: [3, 4],
  attacks: [],
  stock: 0,
  discard: 2,
};
const BEATEN: TableEvent[] = [
  { kind: "played", seat: 2, move: "beat 6S/7S", verb: "beat", cards: ["7S"], targets: ["6S"] },
  { kind: "discarded", cards: ["6S", "7S"] },
  { kind: "drew", seat: 1, count: 1 },
  { kind: "drew", seat: 2, count: 2 },
];

function slots(snapshot: Snapshot, last: Snapshot) {
  const props: Partial<TableProps> = {
    ...last,
    viewer: 1,
    trump: "JH",
    look: DEFAULT_LOOK,
    bout: { attacks: last.attacks, taken: false },
    playable: [],
    selected: [],
    waiting: [],
  };
  const size = { width: 360, height: 500, seats: 2, near: 1, held: last.hand.length };
  const layout = layoutTable({ ...size, look: DEFAULT_LOOK });
  return slotsOf(snapshot, { props: props as TableProps, layout, pointed: null, aimed: null });
}

/** Plays the events, and lists for each step the cards that change zone. */
function flights(first: Snapshot, events: TableEvent[], last: Snapshot) {
  const timing = { now: 0, flight: 400, stagger: 10 };
  let sprites: Sprite[] = assign([], slots(first, last), timing).sprites;
  const steps = stepsOf(first, events, last, 1).map((step) => {
    const zones = new Map(sprites.map((sprite) => [sprite, sprite.slot.zone]));
    sprites = assign(sprites, slots(step.snapshot, last), timing).sprites;
    const moved = sprites
      .filter((sprite) => zones.get(sprite) !== sprite.slot.zone)
      .map((sprite) => `${sprite.face ?? "back"} ${zones.get(sprite)}>${sprite.slot.zone}`);
    for (const sprite of sprites) advance(sprite, 10_000);
    return moved.sort();
  });
  return { steps, sprites };
}

test("a beat is seen before its cards are discarded and the hands refilled", () => {
  expect(flights(FIRST, BEATEN, LAST).steps).toEqual([
    ["7S seat-2>bout"],
    ["6S bout>discard", "7S bout>discard"],
    ["9C stock>hand"],
    ["JH stock>seat-2", "back stock>seat-2"],
    [],
  ]);
  expect(stepsOf(FIRST, BEATEN, LAST, 1).map((step) => step.pause > 0)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("a card that lies face down keeps no face, and nothing moves once it has landed", () => {
  const { sprites } = flights(FIRST, BEATEN, LAST);
  expect(sprites.flatMap((sprite) => sprite.face ?? []).sort()).toEqual(["9C", "AS", "KD"]);
  expect(sprites.filter((sprite) => sprite.move)).toEqual([]);
});

test("taken cards fly to the taker", () => {
  const last = { ...FIRST, counts: [2, 4], attacks: [] };
  const events: TableEvent[] = [
    { kind: "played", seat: 2, move: "take", verb: "take", cards: [], targets: [] },
    { kind: "picked-up", seat: 2, cards: ["6S"] },
  ];
  expect(flights(FIRST, events, last).steps).toEqual([["6S bout>seat-2"], []]);
});

test("a deal starts with every card in the stock", () => {
  const dealt = { ...FIRST, counts: [2, 2], attacks: [] };
  const snapshots = stepsOf(undefined, [{ kind: "dealt" }], dealt, 1).map((step) => step.snapshot);
  expect(snapshots).toEqual([
    { hand: [], counts: [0, 0], attacks: [], stock: 7, discard: 0 },
    dealt,
  ]);
});

test("the last step is the true table even if events were missed", () => {
  expect(stepsOf(FIRST, BEATEN.slice(2), LAST, 1).at(-1)?.snapshot).toBe(LAST);
});

test.each([
  [1, "AS"],
  [2, "6H"],
])("a trump that seat %i shows is held up over the attack, and goes back", (seat, card) => {
  const shown: TableEvent[] = [
    { kind: "played", seat, move: `show ${card}`, verb: "show", cards: [card], targets: [] },
  ];
  const drawn = stepsOf(FIRST, shown, FIRST, 1).map((step) => slots(step.snapshot, FIRST));
  const inBout = drawn.map((all) => all.filter((s) => s.zone === "bout").map((s) => s.card));
  expect(inBout).toEqual([["6S", card], ["6S"], ["6S"]]);
  expect(new Set(drawn.map((all) => all.length)).size).toBe(1);
});
