/** The physical cards: each keeps its identity from slot to slot, which is what makes it fly. */
import type { Card } from "../../art/cards";
import { clamp } from "./geometry";
import type { Pose, Slot } from "./slots";

export interface Sprite {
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

/** Gives each slot the sprite that shows its card, else one of its zone, else one that has left. */
function match(sprites: readonly Sprite[], slots: readonly Slot[]): Map<Slot, Sprite> {
  const free = new Set(sprites);
  const matched = new Map<Slot, Sprite>();
  const claim = (wanted: readonly Slot[], fits: (sprite: Sprite, slot: Slot) => boolean) => {
    for (const slot of wanted) {
      const sprite = matched.has(slot) ? undefined : [...free].find((each) => fits(each, slot));
      if (!sprite) continue;
      matched.set(slot, sprite);
      free.delete(sprite);
    }
  };
  claim(slots, (sprite, slot) => slot.card !== null && sprite.slot.card === slot.card);
  claim(slots, (sprite, slot) => sprite.slot.zone === slot.zone && !sprite.slot.card && !slot.card);
  // Piles give from the top, and a deal goes round the table.
  const leaving = [...free].reverse();
  free.clear();
  for (const sprite of leaving) free.add(sprite);
  const arriving = [...slots].sort((a, b) => a.pose.layer - b.pose.layer);
  claim(arriving, (sprite, slot) => sprite.slot.zone === slot.zone);
  claim(arriving, () => true);
  return matched;
}

/** Sends the sprites to new slots. Returns them, and how many set off for another zone. */
export function assign(sprites: readonly Sprite[], slots: readonly Slot[], timing: Timing) {
  const matched = match(sprites, slots);
  let flights = 0;
  for (const [slot, sprite] of matched) {
    const leaves = sprite.slot.zone !== slot.zone || sprite.slot.pose.stand !== slot.pose.stand;
    if (leaves || KEYS.some((key) => sprite.slot.pose[key] !== slot.pose[key])) {
      const flight = leaves || sprite.move?.flight === true;
      const start = timing.now + (leaves ? flights++ * timing.stagger : 0);
      sprite.move = {
        from: sprite.pose,
        start,
        length: timing.flight * (flight ? 1 : 0.55),
        flight,
      };
    }
    sprite.slot = slot;
    sprite.face = slot.card ?? sprite.face;
  }
  const fresh = (slot: Slot): Sprite => {
    return { slot, face: slot.card, pose: slot.pose, arc: 0, airborne: false, move: null };
  };
  return { sprites: slots.map((slot) => matched.get(slot) ?? fresh(slot)), flights };
}

/** Moves a sprite to where it is at `now`. */
export function advance(sprite: Sprite, now: number): void {
  const { move, slot } = sprite;
  if (!move) return;
  const time = move.length > 0 ? clamp((now - move.start) / move.length, 0, 1) : 1;
  if (time === 1) {
    Object.assign(sprite, {
      pose: slot.pose,
      face: slot.card,
      arc: 0,
      airborne: false,
      move: null,
    });
    return;
  }
  if (time === 0) return;
  const eased = 1 - (1 - (move.flight ? time ** 1.4 : time)) ** 3;
  const pose = { ...slot.pose };
  for (const key of KEYS) pose[key] = move.from[key] + (slot.pose[key] - move.from[key]) * eased;
  sprite.pose = pose;
  sprite.airborne = move.flight;
  sprite.arc = move.flight ? Math.sin(eased * Math.PI) : 0;
}
