/** The physical cards: each keeps its identity from slot to slot, which is what makes it fly. */
import type { Card } from "../../art/cards";
import { clamp } from "./geometry";
import type { Pose, Slot } from "./slots";

export interface Piece {
  slot: Slot;
  /** The face to draw, which outlasts `slot.card` while the card turns over. */
  face: Card | null;
  pose: Pose;
  /** How high it is in a flight between zones, from 0 to 1. */
  arc: number;
  /** Drawn over the cards that are at rest. */
  airborne: boolean;
  move: { from: Pose; start: number; length: number; flight: boolean } | null;
}

interface Timing {
  now: number;
  /** The length of a flight; a shift within a zone is quicker. */
  flight: number;
  stagger: number;
}

const KEYS = ["x", "y", "width", "angle", "flip", "stand", "ground", "layer"] as const;

/** Gives each slot the piece that shows its card, else one of its zone, else one that has left. */
function match(pieces: readonly Piece[], slots: readonly Slot[]): Map<Slot, Piece> {
  const free = new Set(pieces);
  const matched = new Map<Slot, Piece>();
  const claim = (wanted: readonly Slot[], fits: (piece: Piece, slot: Slot) => boolean) => {
    for (const slot of wanted) {
      const piece = matched.has(slot) ? undefined : [...free].find((each) => fits(each, slot));
      if (!piece) continue;
      matched.set(slot, piece);
      free.delete(piece);
    }
  };
  claim(slots, (piece, slot) => slot.card !== null && piece.slot.card === slot.card);
  claim(slots, (piece, slot) => piece.slot.zone === slot.zone && !piece.slot.card && !slot.card);
  // Piles give from the top, and a deal goes round the table.
  const leaving = [...free].reverse();
  free.clear();
  for (const piece of leaving) free.add(piece);
  const arriving = [...slots].sort((a, b) => a.pose.layer - b.pose.layer);
  claim(arriving, (piece, slot) => piece.slot.zone === slot.zone);
  claim(arriving, () => true);
  return matched;
}

/** Sends the pieces to new slots. Returns them, and how many set off for another zone. */
export function assign(pieces: readonly Piece[], slots: readonly Slot[], timing: Timing) {
  const matched = match(pieces, slots);
  let flights = 0;
  for (const [slot, piece] of matched) {
    const leaves = piece.slot.zone !== slot.zone || piece.slot.pose.stand !== slot.pose.stand;
    if (leaves || KEYS.some((key) => piece.slot.pose[key] !== slot.pose[key])) {
      const flight = leaves || piece.move?.flight === true;
      const start = timing.now + (leaves ? flights++ * timing.stagger : 0);
      piece.move = { from: piece.pose, start, length: timing.flight * (flight ? 1 : 0.55), flight };
    }
    piece.slot = slot;
    piece.face = slot.card ?? piece.face;
  }
  const fresh = (slot: Slot): Piece => {
    return { slot, face: slot.card, pose: slot.pose, arc: 0, airborne: false, move: null };
  };
  return { pieces: slots.map((slot) => matched.get(slot) ?? fresh(slot)), flights };
}

/** Moves a piece to where it is at `now`. */
export function advance(piece: Piece, now: number): void {
  const { move, slot } = piece;
  if (!move) return;
  const time = move.length > 0 ? clamp((now - move.start) / move.length, 0, 1) : 1;
  if (time === 1) {
    Object.assign(piece, { pose: slot.pose, face: slot.card, arc: 0, airborne: false, move: null });
    return;
  }
  if (time === 0) return;
  const eased = 1 - (1 - (move.flight ? time ** 1.4 : time)) ** 3;
  const pose = { ...slot.pose };
  for (const key of KEYS) pose[key] = move.from[key] + (slot.pose[key] - move.from[key]) * eased;
  piece.pose = pose;
  piece.airborne = move.flight;
  piece.arc = move.flight ? Math.sin(eased * Math.PI) : 0;
}
