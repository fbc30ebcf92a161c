import { type Card, suitOf } from "../../art/cards";
import { fanBacks, fanHand, type HandPlace, spreadOpen } from "./fan";
import { ASPECT, type Place, type Point, raised } from "./geometry";
import { type Layout, placeBout } from "./layout";
import { sortHand } from "./order";
import type { Snapshot } from "./steps";
import type { TableProps, Target } from "./types";

export interface Pose extends Place {
  /** 0 is face up, 1 face down. */
  flip: number;
  /** 0 lies on the cloth, 1 is held up towards the player. */
  stand: number;
  /** The screen height of the spot of cloth that the card is above; only 3D needs it. */
  ground: number;
  /** How many cards are under or behind it. */
  layer: number;
}

export type Mark = "none" | "dim" | "playable" | "selected" | "waiting" | "target";

/** A place for one card. `card` is null where the viewer sees a back. */
export interface Slot {
  zone: "stock" | "discard" | "bout" | "hand" | `seat-${number}`;
  card: Card | null;
  pose: Pose;
  mark: Mark;
}

export interface Scene {
  props: TableProps;
  layout: Layout;
  /** The hand card under the mouse or the keyboard's focus. */
  pointed: Card | null;
  /** The attacking card that a dragged card would land on. */
  aimed: Target | null;
}

const lying = (place: Place, layer: number, flip: number): Pose => {
  const { x, y, width, angle } = place;
  return { x, y, width, angle, flip, layer, stand: 0, ground: y };
};

const held = (place: Place, layer: number, flip: number, ground: number): Pose => ({
  ...lying(place, layer, flip),
  stand: 1,
  ground,
});

/** From -1 to 1, and always the same for one number, so that a heap keeps its shape. */
const scatter = (seed: number) => (Math.sin(seed * 127.1 + 1) * 43758.5453) % 1;

function markOf(card: Card, { selected, waiting, playable }: TableProps): Mark {
  if (selected.includes(card)) return "selected";
  if (waiting.includes(card)) return "waiting";
  if (playable.includes(card)) return "playable";
  return playable.length > 0 ? "dim" : "none";
}

const LIFTS: Partial<Record<Mark, number>> = { playable: 0.07, waiting: 0.2, selected: 0.26 };

export interface HandCard {
  card: Card;
  place: HandPlace;
  mark: Mark;
  /** Lies on an attacking card, as part of a half-made defence. */
  covering: boolean;
}

/** The viewer's cards from left to right, where both their pictures and their buttons go. */
export function placeHand(props: TableProps, layout: Layout, cards = props.hand): HandCard[] {
  const { places } = fanHand(cards.length, layout.handBase, layout.handRoom, layout.cardWidth);
  const { attacks } = props.bout;
  const pairs = placeBout(attacks.length, layout);
  const sorted = sortHand(cards, suitOf(props.trump), props.look);
  // In several rows, a card that rose far would hide the index behind it.
  const rise = places.some((place) => place.strip.height < place.width) ? 0.55 : 1;
  return places.map((place, i) => {
    const card = sorted[i] as Card;
    const mark = markOf(card, props);
    const cover = pairs[attacks.findIndex((a) => props.covers?.[a.card] === card)]?.cover;
    if (cover) {
      const strip = { width: cover.width, height: cover.width * ASPECT };
      return { card, mark, covering: true, place: { ...cover, strip } };
    }
    const lift = (LIFTS[mark] ?? 0) * place.width * rise;
    return { card, mark, covering: false, place: raised(place, lift) };
  });
}

function handSlots(snapshot: Snapshot, { props, layout, pointed }: Scene): Slot[] {
  // While earlier steps play, cards already sit under their buttons, with gaps for those to come.
  const caughtUp = snapshot.hand.every((card) => props.hand.includes(card));
  return placeHand(props, layout, caughtUp ? props.hand : snapshot.hand).flatMap(
    ({ card, place, mark, covering }, layer) => {
      if (!snapshot.hand.includes(card)) return [];
      const shown = raised(place, card === pointed ? place.width * 0.06 : 0);
      const pose = covering ? lying(place, 3, 0) : held(shown, layer, 0, layout.height);
      return [{ zone: "hand", card, pose, mark }];
    },
  );
}

function seatSlots(seat: number, count: number, { props, layout }: Scene): Slot[] {
  const spot = layout.seats[seat - 1] as Point;
  const open = props.revealed?.[seat];
  const cards = open ? sortHand(open, suitOf(props.trump), props.look) : [];
  const roomy = layout.seatRoom > 110 * layout.unit;
  let places = fanBacks(count, spot, (roomy ? 36 : 26) * layout.unit, roomy ? 110 : 76);
  let ground = spot.y + 26 * layout.unit;
  if (seat === layout.near) {
    places = fanHand(count, layout.handBase, layout.handRoom, layout.cardWidth).places;
    ground = layout.height;
  } else if (open) {
    const top = { x: spot.x, y: Math.max(spot.y - 56 * layout.unit, 2) };
    // A lone opponent has the whole width, and in a puzzle their cards are read like one's own.
    const alone = layout.seats.length === 2;
    const width = (alone ? 50 : roomy ? 44 : 32) * layout.unit;
    places = spreadOpen(count, top, width, (alone ? layout.width - 8 : layout.seatRoom) - 4);
    ground = (places.at(-1)?.y ?? 0) + 50 * layout.unit;
  }
  return places.map((place, layer) => {
    const card = cards[layer] ?? null;
    return {
      zone: `seat-${seat}`,
      card,
      pose: held(place, layer, card ? 0 : 1, ground),
      mark: "none",
    };
  });
}

function pileSlots(snapshot: Snapshot, { props, layout }: Scene): Slot[] {
  const { stock, discard, side } = layout;
  const stocked = Array.from({ length: snapshot.stock }, (_, layer): Slot => {
    if (layer === 0) {
      const place = { ...stock, x: stock.x + side * stock.width * 0.46, angle: side * 90 };
      return { zone: "stock", card: props.trump, pose: lying(place, 0, 0), mark: "none" };
    }
    const place = { ...stock, y: stock.y - layer * 0.2 * layout.unit, angle: scatter(layer) * 1.2 };
    return { zone: "stock", card: null, pose: lying(place, layer, 1), mark: "none" };
  });
  const discarded = Array.from({ length: snapshot.discard }, (_, layer): Slot => {
    const place = {
      x: discard.x + scatter(layer + 0.3) * discard.width * 0.09,
      y: discard.y + scatter(layer + 0.6) * discard.width * 0.2,
      width: discard.width,
      angle: scatter(layer + 0.9) * 22,
    };
    return { zone: "discard", card: null, pose: lying(place, layer, 1), mark: "none" };
  });
  return [...stocked, ...discarded];
}

function boutSlots(snapshot: Snapshot, { layout, aimed }: Scene): Slot[] {
  return placeBout(snapshot.attacks.length, layout).flatMap(({ attack, cover }, i) => {
    const { card, beatenBy } = snapshot.attacks[i] as Snapshot["attacks"][number];
    const mark = card === aimed ? "target" : "none";
    const slots: Slot[] = [{ zone: "bout", card, pose: lying(attack, 0, 0), mark }];
    if (beatenBy)
      slots.push({ zone: "bout", card: beatenBy, pose: lying(cover, 3, 0), mark: "none" });
    return slots;
  });
}

function shownSlots({ showing }: Snapshot, { layout }: Scene): Slot[] {
  const { bout, cardWidth } = layout;
  const place = { x: bout.x + cardWidth * 0.35, y: bout.y, width: cardWidth * 1.15, angle: 6 };
  const pose = held(place, 8, 0, bout.y + cardWidth * ASPECT);
  return showing ? [{ zone: "bout", card: showing, pose, mark: "selected" }] : [];
}

/** A slot for every card of the snapshot. */
export function slotsOf(snapshot: Snapshot, scene: Scene): Slot[] {
  const seats = snapshot.counts.flatMap((count, i) => {
    if (i + 1 === scene.props.viewer) return handSlots(snapshot, scene);
    return i < scene.layout.seats.length ? seatSlots(i + 1, count, scene) : [];
  });
  return [
    ...pileSlots(snapshot, scene),
    ...boutSlots(snapshot, scene),
    ...shownSlots(snapshot, scene),
    ...seats,
  ];
}

/** What a card let go at `point` lands on, or null if it is still over the hand. */
export function targetAt(
  point: Point,
  props: Pick<TableProps, "bout">,
  layout: Layout,
): Target | null {
  if (point.y > layout.hand.top) return null;
  const { attacks } = props.bout;
  const hits = placeBout(attacks.length, layout).flatMap(({ attack }, i) => {
    const distance = Math.hypot(point.x - attack.x, (point.y - attack.y) / ASPECT);
    const { card, beatenBy } = attacks[i] as (typeof attacks)[number];
    return !beatenBy && distance < attack.width * 0.8 ? [{ card, distance }] : [];
  });
  return hits.sort((a, b) => a.distance - b.distance)[0]?.card ?? "table";
}
