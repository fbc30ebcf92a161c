/** One update can hold a whole bout's end. Here it is cut into steps that an eye can follow. */

import type { Card } from "../../art/cards";
import type { Attack } from "../../net/api.gen";
import type { TableEvent, TableProps } from "./types";

const SHOW_MS = 900;

/** Where the cards are. */
export interface Snapshot {
  hand: readonly Card[];
  /** For seat 1 and on. */
  counts: readonly number[];
  attacks: readonly Attack[];
  stock: number;
  discard: number;
  /** A trump that is being shown: out of its hand for a moment, for all to see. */
  showing?: Card;
}

export interface Step {
  snapshot: Snapshot;
  /** Milliseconds between one card's start and the next one's. */
  stagger: number;
  /** How much of a flight the next step waits for. */
  overlap: number;
  /** A pause for reading the table, which is kept even when nothing is animated. */
  pause: number;
  /** The cards appear in place. */
  cut?: boolean;
}

export function snapshotOf(props: TableProps): Snapshot {
  const { hand, stock, discard } = props;
  const counts = [...props.seats].sort((a, b) => a.seat - b.seat).map((seat) => seat.count);
  return { hand, counts, attacks: props.bout.attacks, stock, discard };
}

export const still = (snapshot: Snapshot): Step => ({ snapshot, stagger: 0, overlap: 0, pause: 0 });

function after(
  snapshot: Snapshot,
  event: TableEvent,
  last: Snapshot,
  viewer: number | null,
): Snapshot {
  const give = (seat: number, count: number, hand: readonly Card[]) => ({
    ...snapshot,
    counts: snapshot.counts.map((held, i) => (i + 1 === seat ? Math.max(held + count, 0) : held)),
    hand: seat === viewer ? hand : snapshot.hand,
  });
  const without = (cards: readonly Card[]) =>
    snapshot.attacks.filter((attack) => !cards.includes(attack.card));
  switch (event.kind) {
    case "played": {
      const { cards, targets } = event;
      const attacks =
        event.verb === "beat"
          ? snapshot.attacks.map(({ card, beatenBy }) => ({
              card,
              beatenBy: cards[targets.indexOf(card)] ?? beatenBy,
            }))
          : [...without(cards), ...cards.map((card) => ({ card, beatenBy: null }))];
      const kept = snapshot.hand.filter((card) => !cards.includes(card));
      return { ...give(event.seat, -cards.length, kept), attacks };
    }
    case "discarded":
      return {
        ...snapshot,
        attacks: without(event.cards),
        discard: snapshot.discard + event.cards.length,
      };
    case "picked-up":
      return {
        ...give(event.seat, event.cards.length, [...snapshot.hand, ...event.cards]),
        attacks: without(event.cards),
      };
    case "drew": {
      const drawn = last.hand.filter((card) => !snapshot.hand.includes(card)).slice(0, event.count);
      return {
        ...give(event.seat, event.count, [...snapshot.hand, ...drawn]),
        stock: Math.max(snapshot.stock - event.count, 0),
      };
    }
    default:
      return snapshot;
  }
}

function dealing(last: Snapshot): Step[] {
  const dealt = last.counts.reduce((sum, count) => sum + count, 0);
  const counts = last.counts.map(() => 0);
  const deck = { hand: [], counts, attacks: [], stock: last.stock + dealt, discard: 0 };
  return [
    { ...still(deck), overlap: 0.5, cut: true },
    { snapshot: last, stagger: Math.min(70, 1100 / dealt), overlap: 1, pause: 0 },
  ];
}

/** The steps from `first` to `last`. Whatever the events say, the final step shows `last`. */
export function stepsOf(
  first: Snapshot | undefined,
  events: readonly TableEvent[],
  last: Snapshot,
  viewer: number | null,
): Step[] {
  if (events.some((event) => event.kind === "dealt")) return dealing(last);
  if (!first) return [still(last)];
  const steps: Step[] = [];
  let snapshot = first;
  for (const event of events) {
    if (event.kind === "drew") {
      snapshot = after(snapshot, event, last, viewer);
      steps.push({ snapshot, stagger: 65, overlap: 0.2, pause: 0 });
    } else if (event.kind === "played" && event.verb === "show") {
      const { counts, hand } = after(snapshot, event, last, viewer);
      const showing = { ...snapshot, counts, hand, showing: event.cards[0] };
      steps.push({ snapshot: showing, stagger: 0, overlap: 1, pause: SHOW_MS });
      steps.push({ ...still(snapshot), overlap: 0.6 });
    } else if ("cards" in event && event.cards.length > 0) {
      snapshot = after(snapshot, event, last, viewer);
      const played = event.kind === "played";
      const previous = steps.at(-1);
      if (!played && previous?.overlap === 1) previous.pause = 600;
      steps.push({ snapshot, stagger: played ? 70 : 22, overlap: played ? 1 : 0.6, pause: 0 });
    }
  }
  return [...steps, still(last)];
}
