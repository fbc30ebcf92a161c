import { expect, test } from "vitest";
import { DEFAULT_LOOK } from "../../art/look";
import { planTable } from "./layout";
import { advance, assign, type Piece } from "./pieces";
import { slotsOf } from "./slots";
import { type Frame, stagesOf } from "./steps";
import type { TableEvent, TableProps } from "./types";

const FIRST: Frame = {
  hand: ["AS", "KD"],
  counts: [2, 3],
  attacks: [{ card: "6S", beatenBy: null }],
  stock: 3,
  discard: 0,
};
const LAST: Frame = { hand: ["AS", "KD", "9C"], counts: [3, 4], attacks: [], stock: 0, discard: 2 };
const BEATEN: TableEvent[] = [
  { kind: "played", seat: 2, verb: "beat", cards: ["7S"], targets: ["6S"] },
  { kind: "discarded", cards: ["6S", "7S"] },
  { kind: "drew", seat: 1, count: 1 },
  { kind: "drew", seat: 2, count: 2 },
];

function slots(frame: Frame, last: Frame) {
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
  const plan = planTable({ ...size, look: DEFAULT_LOOK });
  return slotsOf(frame, { props: props as TableProps, plan, pointed: null, aimed: null });
}

/** Plays the events, and lists for each step the cards that change zone. */
function flights(first: Frame, events: TableEvent[], last: Frame) {
  const timing = { now: 0, flight: 400, stagger: 10 };
  let pieces: Piece[] = assign([], slots(first, last), timing).pieces;
  const steps = stagesOf(first, events, last, 1).map((stage) => {
    const zones = new Map(pieces.map((piece) => [piece, piece.slot.zone]));
    pieces = assign(pieces, slots(stage.frame, last), timing).pieces;
    const moved = pieces
      .filter((piece) => zones.get(piece) !== piece.slot.zone)
      .map((piece) => `${piece.face ?? "back"} ${zones.get(piece)}>${piece.slot.zone}`);
    for (const piece of pieces) advance(piece, 10_000);
    return moved.sort();
  });
  return { steps, pieces };
}

test("a beat is seen before its cards are discarded and the hands refilled", () => {
  expect(flights(FIRST, BEATEN, LAST).steps).toEqual([
    ["7S seat-2>bout"],
    ["6S bout>discard", "7S bout>discard"],
    ["9C stock>hand"],
    ["JH stock>seat-2", "back stock>seat-2"],
    [],
  ]);
  expect(stagesOf(FIRST, BEATEN, LAST, 1).map((stage) => stage.pause > 0)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("a card that lies face down keeps no face, and nothing moves once it has landed", () => {
  const { pieces } = flights(FIRST, BEATEN, LAST);
  expect(pieces.flatMap((piece) => piece.face ?? []).sort()).toEqual(["9C", "AS", "KD"]);
  expect(pieces.filter((piece) => piece.move)).toEqual([]);
});

test("taken cards fly to the taker", () => {
  const last = { ...FIRST, counts: [2, 4], attacks: [] };
  const events: TableEvent[] = [
    { kind: "played", seat: 2, verb: "take", cards: [], targets: [] },
    { kind: "picked-up", seat: 2, cards: ["6S"] },
  ];
  expect(flights(FIRST, events, last).steps).toEqual([["6S bout>seat-2"], []]);
});

test("a deal starts with every card in the stock", () => {
  const dealt = { ...FIRST, counts: [2, 2], attacks: [] };
  const frames = stagesOf(undefined, [{ kind: "dealt" }], dealt, 1).map((stage) => stage.frame);
  expect(frames).toEqual([{ hand: [], counts: [0, 0], attacks: [], stock: 7, discard: 0 }, dealt]);
});

test("the last step is the true table even if events were missed", () => {
  expect(stagesOf(FIRST, BEATEN.slice(2), LAST, 1).at(-1)?.frame).toBe(LAST);
});
