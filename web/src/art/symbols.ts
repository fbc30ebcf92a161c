import type { Alphabet, Suit } from "./cards";
import { at, line, patch } from "./svg";

/** Each suit fills a square of 100 round the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: "M0-52C10-32 46-14 46 12C46 36 14 40 4 20C5 34 9 43 18 50H-18C-9 43-5 34-4 20C-14 40-46 36-46 12C-46-14-10-32 0-52Z",
  H: "M0 48C-10 30-48 6-48-21C-48-50-9-56 0-24C9-56 48-50 48-21C48 6 10 30 0 48Z",
  D: "M0-53Q18-23 42 0Q18 23 0 53Q-18 23-42 0Q-18-23 0-53Z",
  C: "M-4 18A23 23 0 1 1-14-9A23 23 0 1 1 14-9A23 23 0 1 1 4 18C5 33 9 43 18 50H-18C-9 43-5 33-4 18Z",
};

/** Strokes in a box of 24 by 36, so that an index needs no font. */
const LETTERS: Record<string, string> = {
  2: "M2 9C2-3 23-3 23 10C23 19 5 25 1 36H24",
  3: "M2 5C7-3 22-1 22 8.5C22 14 17 17 10 17C18 17 23 20 23 26C23 38 6 39 1 31",
  4: "M18 36V0L0 25H25",
  5: "M21 0H5L3 16C11 11 23 14 23 24C23 38 6 39 1 31",
  6: "M20 2C9-4 1 5 1 20C1 32 6 36 12 36S23 32 23 25S18 14 12.5 14S2 17 1 23",
  7: "M1 0H23C15 11 10 22 9 36",
  8: "M12 16C-1 16-1 0 12 0S25 16 12 16C-3 16-3 36 12 36S27 16 12 16",
  9: "M4 34C15 40 23 31 23 16C23 4 18 0 12 0S1 4 1 11S6 22 11.5 22S22 19 23 13",
  10: "M-4 4L1 0V36M20 0C13 0 11 7 11 18S13 36 20 36S29 29 29 18S27 0 20 0",
  J: "M10 0H24M18 0V26C18 39 1 39 1 27",
  Q: "M12 0C3 0 0 7 0 17S3 35 12 35S24 27 24 17S21 0 12 0M13 26L25 39",
  K: "M3 0V36M22 0L3 22M10 15L23 36",
  A: "M0 36L12 0L24 36M4 26H20",
  В: "M3 17H11C24 17 24 0 11 0H3V36H13C27 36 27 17 11 17",
  Д: "M-1 38V31H25V38M21 31V0H8C8 16 7 25 3 31",
  Т: "M0 0H24M12 0V36",
};

const CYRILLIC: Record<string, string> = { J: "В", Q: "Д", A: "Т" };

export const pip = (suit: Suit, x: number, y: number, size: number, fill: string, angle = 0) =>
  at(x, y, patch(SUIT_PATHS[suit], fill), size / 100, angle);

/** A rank over its suit, as a card's corner shows them. */
export function index(rank: string, suit: Suit, alphabet: Alphabet, ink: string, weight: number) {
  const letter = (alphabet === "cyrillic" && CYRILLIC[rank]) || rank;
  return at(7, 4, line(LETTERS[letter] ?? "", ink, weight)) + pip(suit, 19, 66, 33, ink);
}
