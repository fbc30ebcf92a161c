import type { Look } from "../../art/look";
import { type Fan, fanHand } from "./fan";
import { ASPECT, type Box, clamp, type Place, type Point } from "./geometry";

const SIZES = { small: 0.84, medium: 1, large: 1.16 };
/** From a portrait's centre to the lower edge of its labels, in units. */
const LABELS = 52;

export interface LayoutInput {
  width: number;
  height: number;
  seats: number;
  /** The seat at the near edge, and how many cards it holds. */
  near: number;
  held: number;
  look: Pick<Look, "size" | "hand">;
}

/** Where everything goes on a table of one size. */
export interface Layout {
  width: number;
  height: number;
  /** Scales portraits and labels; 1 on a phone. */
  unit: number;
  cardWidth: number;
  /** The cloth, which is an ellipse and may run off a narrow screen. */
  cloth: Box;
  near: number;
  /** Portraits' centres, for seat 1 and on. */
  seats: Point[];
  /** The width that each far seat may use. */
  seatRoom: number;
  hand: Fan;
  handBase: Point;
  handRoom: number;
  bout: Box;
  stock: Place;
  discard: Place;
  /** 1 if the stock is on the left, -1 if on the right. */
  side: number;
}

export function layoutTable({ width, height, seats, near, held, look }: LayoutInput): Layout {
  const landscape = width >= 380 && width > height * 1.15;
  // A phone held sideways: the cloth runs off the screen, but one's portrait is beside the hand.
  const low = landscape && height <= 480 && width < 800;
  const wide = landscape && !low && width >= 560;
  const unit = clamp(Math.min(width / 370, height / 500), 0.8, 1.4);
  const side = look.hand === "right" ? 1 : -1;
  const middle = width / 2;
  const cardWidth = clamp(Math.min(width * 0.235, height * 0.18), 54, 128) * SIZES[look.size];

  const ownRoom = low ? 70 * unit : 0;
  const handBase = { x: middle + (side * ownRoom) / 2, y: height };
  const handRoom = wide ? Math.min(width - 220 * unit, 980) : width - 26 - ownRoom;
  const hand = fanHand(held, handBase, handRoom, cardWidth);

  const top = (low ? 54 : seats > 4 && !wide ? 44 : 58) * unit;
  const depth = (wide ? height - cardWidth * 0.3 : height * 1.3) - top;
  const across = wide ? Math.min(width * 0.9, Math.max(depth * 2.3, 760), 1500) : width * 2.1;
  const cloth = { x: middle, y: top + depth / 2, width: across, height: depth };

  const seatRoom = Math.min((wide ? across * 0.92 : width - 4) / (seats - 1), 260 * unit);
  const farSeat = (turn: number) => {
    const x = (turn - seats / 2) * seatRoom;
    return { x: middle + x, y: cloth.y - (depth / 2) * Math.sqrt(1 - ((2 * x) / across) ** 2) };
  };
  const far = Array.from({ length: seats - 1 }, (_, turn) => farSeat(turn + 1));
  const ownReach = Math.min(handRoom / 2, Math.max(held, 6) * cardWidth * 0.34 + cardWidth * 0.2);
  const ownY = low ? height - 62 * unit : hand.top - (LABELS + 14) * unit;
  const own = wide
    ? { x: middle - side * (ownReach + 62 * unit), y: height - 62 * unit }
    : { x: middle - side * (middle - 39 * unit), y: ownY };

  const pileWidth = Math.min(cardWidth * (wide ? 0.78 : 0.68), wide ? 100 : 58 * unit);
  const reach = wide ? across * 0.36 : middle - pileWidth * 0.22;
  const boutWidth = wide ? 2 * reach - pileWidth * 3 : width - 112 * unit;
  const boutX = middle + side * (wide ? 0 : 26 * unit);
  const above = far.filter((seat) => Math.abs(seat.x - boutX) < boutWidth / 2 + 30 * unit);
  const boutTop = Math.max(top, ...above.map((seat) => seat.y)) + (LABELS + 2) * unit;
  const boutBottom = Math.max(hand.top - cardWidth * (low ? 0.18 : 0.2), boutTop + 56);
  const boutY = (boutTop + boutBottom) / 2;

  const lowestLabel = Math.max(...far.map((seat) => seat.y)) + LABELS * unit;
  const pileY =
    wide || low
      ? Math.max(boutY, seats > 3 ? lowestLabel + pileWidth * 0.8 : 0)
      : Math.min(boutY, own.y - 26 * unit - (pileWidth * ASPECT) / 2);
  const discardReach = wide ? reach : middle + pileWidth * 0.12;
  return {
    width,
    height,
    unit,
    cardWidth,
    cloth,
    near,
    seats: Array.from(
      { length: seats },
      (_, i) => far[((i + 1 - near + seats) % seats) - 1] ?? own,
    ),
    seatRoom,
    hand,
    handBase,
    handRoom,
    bout: { x: boutX, y: boutY, width: boutWidth, height: boutBottom - boutTop },
    stock: { x: middle - side * reach, y: pileY, width: pileWidth, angle: 0 },
    discard: { x: middle + side * discardReach, y: pileY, width: pileWidth, angle: 0 },
    side,
  };
}

/** The room that an attacking card and its cover take, in card widths. */
const PAIR = { width: 1.48, height: 1.68 };

/** Each attacking card's place and its cover's, in the grid that lets them be largest. */
export function placeBout(count: number, layout: Layout) {
  const { bout, cardWidth } = layout;
  const widthFor = (rows: number) =>
    Math.min(
      cardWidth * 0.94,
      bout.width / Math.ceil(count / rows) / PAIR.width,
      bout.height / rows / PAIR.height,
    );
  const rows = [2, 3].reduce((best, n) => (widthFor(n) > widthFor(best) * 1.3 ? n : best), 1);
  const [width, columns] = [widthFor(rows), Math.ceil(count / rows)];
  const slack = (bout.width - columns * width * PAIR.width) / 2;
  const middle = clamp(layout.width / 2, bout.x - slack, bout.x + slack);
  return Array.from({ length: count }, (_, pair) => {
    const row = Math.floor(pair / columns);
    const length = Math.min(columns, count - row * columns);
    const x = middle + ((pair % columns) - (length - 1) / 2) * width * PAIR.width;
    const y = bout.y + (row - (rows - 1) / 2) * width * PAIR.height;
    return {
      attack: { x: x - width * 0.14, y: y - width * 0.06, width, angle: -3 + (pair % 3) },
      cover: { x: x + width * 0.14, y: y + width * 0.07, width, angle: 8 - (pair % 2) * 2 },
    };
  });
}
