/** One update can hold a whole bout's end. Here it is cut into steps that an eye can follow. */
import type { Card } from "../../art/cards";
import type { Attack, TableEvent, TableProps } from "./types";

/** Where the cards are. */
export interface Frame {
  hand: readonly Card[];
  /** For seat 1 and on. */
  counts: readonly number[];
  attacks: readonly Attack[];
  stock: number;
  discard: number;
}

export interface Stage {
  frame: Frame;
  /** Milliseconds between one card's start and the next one's. */
  stagger: number;
  /** How much of a flight the next stage waits for. */
  overlap: number;
  /** A pause for reading the table, which is kept even when nothing is animated. */
  pause: number;
  /** The cards appear in place. */
  cut?: boolean;
}

export function frameOf(props: TableProps): Frame {
  const { hand, stock, discard } = props;
  const counts = [...props.seats].sort((a, b) => a.seat - b.seat).map((seat) => seat.count);
  return { hand, counts, attacks: props.bout.attacks, stock, discard };
}

export const still = (frame: Frame): Stage => ({ frame, stagger: 0, overlap: 0, pause: 0 });

function after(frame: Frame, event: TableEvent, last: Frame, viewer: number | null): Frame {
  const give = (seat: number, count: number, hand: readonly Card[]) => ({
    ...frame,
    counts: frame.counts.map((held, i) => (i + 1 === seat ? Math.max(held + count, 0) : held)),
    hand: seat === viewer ? hand : frame.hand,
  });
  const without = (cards: readonly Card[]) =>
    frame.attacks.filter((attack) => !cards.includes(attack.card));
  switch (event.kind) {
    case "played": {
      const { cards, targets } = event;
      const attacks =
        event.verb === "beat"
          ? frame.attacks.map(({ card, beatenBy }) => ({
              card,
              beatenBy: cards[targets.indexOf(card)] ?? beatenBy,
            }))
          : [...without(cards), ...cards.map((card) => ({ card, beatenBy: null }))];
      const kept = frame.hand.filter((card) => !cards.includes(card));
      return { ...give(event.seat, -cards.length, kept), attacks };
    }
    case "discarded":
      return {
        ...frame,
        attacks: without(event.cards),
        discard: frame.discard + event.cards.length,
      };
    case "picked-up":
      return {
        ...give(event.seat, event.cards.length, [...frame.hand, ...event.cards]),
        attacks: without(event.cards),
      };
    case "drew": {
      const drawn = last.hand.filter((card) => !frame.hand.includes(card)).slice(0, event.count);
      return {
        ...give(event.seat, event.count, [...frame.hand, ...drawn]),
        stock: Math.max(frame.stock - event.count, 0),
      };
    }
    default:
      return frame;
  }
}

function dealing(last: Frame): Stage[] {
  const dealt = last.counts.reduce((sum, count) => sum + count, 0);
  const counts = last.counts.map(() => 0);
  const deck = { hand: [], counts, attacks: [], stock: last.stock + dealt, discard: 0 };
  return [
    { ...still(deck), overlap: 0.5, cut: true },
    { frame: last, stagger: Math.min(70, 1100 / dealt), overlap: 1, pause: 0 },
  ];
}

/** The steps from `first` to `last`. Whatever the events say, the final step shows `last`. */
export function stagesOf(
  first: Frame | undefined,
  events: readonly TableEvent[],
  last: Frame,
  viewer: number | null,
): Stage[] {
  if (events.some((event) => event.kind === "dealt")) return dealing(last);
  if (!first) return [still(last)];
  const stages: Stage[] = [];
  let frame = first;
  for (const event of events) {
    if (event.kind === "drew") {
      frame = after(frame, event, last, viewer);
      stages.push({ frame, stagger: 65, overlap: 0.2, pause: 0 });
    } else if ("cards" in event && event.cards.length > 0) {
      frame = after(frame, event, last, viewer);
      const played = event.kind === "played";
      const previous = stages.at(-1);
      if (!played && previous?.overlap === 1) previous.pause = 600;
      stages.push({ frame, stagger: played ? 70 : 22, overlap: played ? 1 : 0.6, pause: 0 });
    }
  }
  return [...stages, still(last)];
}
