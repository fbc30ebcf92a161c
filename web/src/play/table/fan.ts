import { ASPECT, type Place, type Point, radians, raised } from "./geometry";

/** The least of a hand card that stays uncovered, for a finger and for its index. */
export const LEAST_STRIP = { width: 30, height: 44 };

/** How much of the front row shows above the table's lower edge. */
const SHOWING = 0.94;
/** How far a row's ends may hang below its middle, in card heights. */
const MOST_SAG = 0.14;
/** Cards shrink as the hand grows by rows. */
const SHRINK = [1, 0.86, 0.73];

export interface HandPlace extends Place {
  /** The uncovered part, from the card's top left corner. */
  strip: { width: number; height: number };
}

export interface Fan {
  places: HandPlace[];
  top: number;
}

/** A hand held at `base`, in as few rows as leave each card its strip. Later cards lie on top. */
export function fanHand(count: number, base: Point, room: number, fullWidth: number): Fan {
  const widthFor = (rows: number) => Math.max(fullWidth * (SHRINK[rows - 1] ?? 0.66), 46);
  const leastStep = (width: number) => Math.max(LEAST_STRIP.width, width * 0.33);
  const fits = (width: number) => Math.max(Math.floor((room - width) / leastStep(width)), 0) + 1;
  let rows = 1;
  while (rows * fits(widthFor(rows)) < count) rows++;

  const width = widthFor(rows);
  const height = width * ASPECT;
  const rowStep = Math.max(LEAST_STRIP.height, width * 0.68);
  const longest = Math.ceil(count / rows);
  const step = Math.min(width * 0.68, (room - width) / Math.max(longest - 1, 1));
  const gaps = Math.max(longest - 1, 1);
  // A long row bends less, or its ends would sink off the screen.
  const turnOfMostSag = (8 * height * MOST_SAG) / (gaps ** 2 * step * radians(1));
  const turn = Math.min(3.6, (rows === 1 ? 17 : 7) / gaps, turnOfMostSag);
  const top = base.y - height * SHOWING - (rows - 1) * rowStep;

  const places: HandPlace[] = [];
  for (let row = 0; row < rows; row++) {
    const length = Math.ceil((count - places.length) / (rows - row));
    const front = row === rows - 1;
    for (let column = 0; column < length; column++) {
      const offset = column - (length - 1) / 2;
      places.push({
        x: base.x + offset * step,
        y: top + height / 2 + row * rowStep + (offset ** 2 * step * radians(turn)) / 2,
        width,
        angle: offset * turn,
        strip: {
          width: column === length - 1 ? width : step,
          height: front ? height * 0.75 : rowStep,
        },
      });
    }
  }
  return { places, top };
}

/** Backs, spread like a tail behind a player's portrait. */
export function fanBacks(count: number, seat: Point, width: number, spread: number): Place[] {
  const turn = Math.min(17, spread / Math.max(count - 1, 1));
  return Array.from({ length: count }, (_, card) => {
    const angle = (card - (count - 1) / 2) * turn;
    return raised({ x: seat.x, y: seat.y + width * 0.3, width, angle }, width * 0.86);
  });
}

/** An opponent's cards laid open in rows, downwards from `top`, with every index showing. */
export function spreadOpen(count: number, top: Point, width: number, room: number): Place[] {
  const perRow = Math.max(Math.floor((room - width) / (width * 0.3)), 1) + 1;
  const step = Math.min(width * 1.04, (room - width) / Math.max(Math.min(count, perRow) - 1, 1));
  return Array.from({ length: count }, (_, card) => {
    const row = Math.floor(card / perRow);
    const length = Math.min(perRow, count - row * perRow);
    return {
      x: top.x + ((card % perRow) - (length - 1) / 2) * step,
      y: top.y + width * (ASPECT / 2 + row * 0.5),
      width,
      angle: 0,
    };
  });
}
