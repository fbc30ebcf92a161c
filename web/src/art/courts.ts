import type { Suit } from "./cards";
import { CAPS, CROWNS, HEADDRESSES, HELD, type Palette } from "./costumes";
import {
  at,
  beads,
  bothEnds,
  disc,
  dot,
  faded,
  line,
  mirrored,
  outlined,
  patch,
  shape,
} from "./svg";
import { pip } from "./symbols";

export type Court = "J" | "Q" | "K";

const BEARDS: Record<Suit, string> = {
  S: "M-19 68C-23 90-10 104 0 120C10 104 23 90 19 68C16 78 10 78 0 77C-10 78-16 78-19 68Z",
  H: "M-19 68C-28 84-22 96-15 99Q-12 109-5 106Q0 112 5 106Q12 109 15 99C22 96 28 84 19 68C16 78 10 78 0 77C-10 78-16 78-19 68Z",
  D: "M-19 68C-20 86-12 94-6 97L0 106L6 97C12 94 20 86 19 68C16 80 10 79 0 77C-10 79-16 80-19 68Z",
  C: "M-19 68C-25 88-18 104-12 116Q-3 111 0 102Q3 111 12 116C18 104 25 88 19 68C16 78 10 78 0 77C-10 78-16 78-19 68Z",
};

/** Brows give each suit its temper: stern, kind, proud and sly. */
const BROWS: Record<Suit, string> = {
  S: "M-14 58.5Q-9 58-4 61.5M14 58.5Q9 58 4 61.5",
  H: "M-14 61Q-9 57.5-4 59.5M14 61Q9 57.5 4 59.5",
  D: "M-14 60Q-9 56.5-4 60M14 60Q9 56.5 4 60",
  C: "M-14 60.5Q-9 59.5-4 61.5M14 59Q9 55.5 4 59",
};

function face(c: Palette, suit: Suit, court: Court) {
  const glance = suit === "S" || suit === "D" ? -1.2 : 1.2;
  const eye = (x: number) =>
    patch(`M${x - 5} 66q5-5.5 10 0q-5 4-10 0Z`, "#fff") +
    dot(x + glance, 65.6, 2.3, c.ink) +
    line(`M${x - 5} 66q5-5.5 10 0`, c.ink, 1.4);
  const chin = court === "Q" ? "C-18 80-8 90 0 90S18 80 18 66" : "C-18 82-10 91 0 91S18 82 18 66";
  return (
    shape(`M-18 66${chin}C18 40-18 40-18 66Z`, c.skin) +
    mirrored(dot(11.5, 75, 4.3, c.blush)) +
    eye(-8.5) +
    eye(8.5) +
    line(BROWS[suit], c.ink, court === "K" ? 2 : 1.2) +
    line(court === "Q" ? "M-2 75Q0 77 2 75" : "M1 66L3.4 75Q0 77.5-2.6 75.5", c.ink, 1.1)
  );
}

const torso = (c: Palette) =>
  shape("M-66 140.4C-66 114-52 102-16 94H16C52 102 66 114 66 140.4", c.robe);

function king(c: Palette, suit: Suit) {
  const tails = "M24 108v4M38 108v4M26 122v4M25 134v4";
  return (
    torso(c) +
    shape("M-18 140.4V98H18V140.4", c.trim) +
    line("M-17 112L17 138M17 112L-17 138M-17 125L0 112L17 125L0 138Z", c.gold, 1.3) +
    mirrored(
      beads("M53 120Q59 129 59 140", c.gold, 3.4, 6.5) +
        shape("M17 140.4V93C32 95 45 100 53 108C50 118 40 116 34 119V140.4", c.linen) +
        line(tails, c.ink, 2.4) +
        line("M41 124V140", c.gold, 2) +
        shape("M18 50C28 56 24 68 28 76C33 88 20 94 14 86Z", c.hair),
    ) +
    face(c, suit, "K") +
    shape(BEARDS[suit], c.hair) +
    faded(0.45, line("M0 91V100M-7 89Q-8 95-5 99M7 89Q8 95 5 99M-14 84V89M14 84V89", c.ink, 0.9)) +
    patch("M-5 82H5Q4 87 0 87T-5 82Z", "#c4484a") +
    mirrored(shape("M0 77.5C7 74 10 82 18 77C16 86 6 86 0 81Z", c.hair)) +
    CROWNS[suit](c)
  );
}

function queen(c: Palette, suit: Suit) {
  const plait = [122, 114, 106, 98, 90, 82]
    .map((y) => at(-17 - (y - 82) / 4.5, y, shape("M0-7C8-4 7 4 0 7C-7 4-8-4 0-7Z", c.hair)))
    .join("");
  const tresses = shape("M16 54C30 64 22 78 30 88C37 100 22 110 17 100C13 94 14 88 10 82Z", c.hair);
  return (
    mirrored(shape("M22 56C36 68 38 88 48 106H10Z", c.linen)) +
    HEADDRESSES[suit](c) +
    shape("M-64 140.4C-66 112-48 102-14 97H14C48 102 66 112 64 140.4", c.linen) +
    mirrored(
      line("M40 110Q52 112 57 122", c.trim, 4) + beads("M42 120Q52 123 58 133", c.robe, 3, 5.5),
    ) +
    shape("M-39 140.4C-33 126-33 112-33 101L-14 97H14L33 101C33 112 33 126 39 140.4", c.robe) +
    shape("M-6 140.4V118H6V140.4", c.gold) +
    shape("M-27 99C-25 130 25 130 27 99L12 96H-12Z", c.gold) +
    beads("M-22 103C-16 123 16 123 22 103", c.trim, 3.8, 6.2) +
    shape("M-7 84V93Q-9 97-16 98C-13 116 13 116 16 98Q9 97 7 93V84Z", c.skin) +
    beads("M-9 97Q0 108 10 96", c.robe, 3, 3.6) +
    (suit === "H" || suit === "C" ? mirrored(plait) : mirrored(tresses)) +
    face(c, suit, "Q") +
    mirrored(
      shape("M0 48C4 55 14 55 18 68C25 54 16 42 0 43Z", c.hair) +
        line("M13.4 65.6l2-1.6", c.ink, 1.2) +
        disc(19.5, 76, 2.6, c.gold),
    ) +
    patch("M-5.5 81Q-2 78.4 0 80Q2 78.4 5.5 81Q0 88-5.5 81Z", "#c92f3e")
  );
}

function jack(c: Palette, suit: Suit) {
  const whiskers = mirrored(patch("M0 78C5 75 9 80 15 73C14 83 5 83 0 80Z", c.hair));
  return (
    torso(c) +
    shape("M-23 140.4L-27 97L-14 94H14L27 97L23 140.4", c.trim) +
    mirrored(
      line("M0 110H19M0 119H18M0 128H17", c.gold, 2.6) +
        beads("M19 110L17 129", c.gold, 5, 9) +
        line("M36 118L33 140M47 121V140M57 126L59 140", c.gold, 2) +
        shape("M27 96C42 97 54 103 61 115C52 119 36 116 27 110Z", c.gold) +
        line("M35 102L33 110M43 104L40 113M51 109L48 114", c.ink, 0.9) +
        shape("M17 50C26 56 22 66 26 73C30 84 18 87 13 80Z", c.hair),
    ) +
    shape("M-8 84V97H8V84Z", c.skin) +
    mirrored(shape("M0 98L12 89L19 96L9 106Z", c.linen)) +
    face(c, suit, "J") +
    shape("M-19 62C-22 44 22 44 19 62Q16 56 11 54Q4 58-2 54Q-13 55-19 62Z", c.hair) +
    (suit === "D" || suit === "S" ? whiskers : "") +
    line(suit === "S" ? "M-4 84H4" : "M-5 82.5Q0 86.5 6 81.5", "#a8383a", 1.7) +
    CAPS[suit](c)
  );
}

const FIGURES = { K: king, Q: queen, J: jack };

const fist = (c: Palette) =>
  shape("M-7 113Q0 109 6 112Q10 119 6 126Q-2 128-8 124Q-10 118-7 113Z", c.skin) +
  line("M0 116H7M0 121H7", c.ink, 0.8);

/** A double-ended figure that fills the card, with its suit on the sash. */
export function court(rank: Court, suit: Suit, c: Palette, suitInk: string, paper: string) {
  const held = HELD[rank + suit]?.(c) ?? "";
  const half = at(100, 0, FIGURES[rank](c, suit) + at(55, -3, held + fist(c)));
  const sash =
    shape("M-67-6H67Q69 0 67 6H-67Q-69 0-67-6Z", c.gold) + beads("M-60 0H61", c.robe, 3.6, 8);
  const medal = disc(0, 0, 15, c.gold) + disc(0, 0, 12, paper) + pip(suit, 0, 0, 16, suitInk);
  return outlined(c.ink, 1.3, bothEnds(half) + at(100, 140, sash, 1, -5) + at(100, 140, medal));
}
