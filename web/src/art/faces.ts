import { type Alphabet, type Card, rankOf, type Suit, suitOf } from "./cards";
import type { Palette } from "./costumes";
import { type Court, court } from "./courts";
import type { Look } from "./look";
import { around, at, beads, bothEnds, dot, faded, line, mirrored, panel, patch } from "./svg";
import { index, pip, SUIT_PATHS } from "./symbols";

export type FaceLook = Pick<Look, "face" | "fourColour">;

interface FaceStyle {
  paper: string;
  edge: string;
  gold: string;
  /** Black, red, and the blue and green of a four-colour deck. */
  inks: readonly [string, string, string, string];
  /** Red, blue, and green for the courts' clothes, and a dark one. */
  cloths: readonly [string, string, string, string];
}

const FACE_STYLES: Record<Look["face"], FaceStyle> = {
  classic: {
    paper: "#fffdf7",
    edge: "#c9c2b2",
    gold: "#e9b949",
    inks: ["#1c1d26", "#cf2233", "#1660c4", "#13803f"],
    cloths: ["#cf3340", "#2c5aa8", "#27805a", "#303552"],
  },
  bold: {
    paper: "#ffffff",
    edge: "#b9bec7",
    gold: "#ffd256",
    inks: ["#101116", "#e0142c", "#0b5fe0", "#08863b"],
    cloths: ["#ea2a3f", "#1f6fe5", "#12a150", "#2a2d3a"],
  },
  folk: {
    paper: "#f9ecce",
    edge: "#b99a62",
    gold: "#efa92c",
    inks: ["#2e1d16", "#bb2a18", "#1c5f94", "#38701f"],
    cloths: ["#d4492a", "#2b8494", "#6b8f2c", "#573528"],
  },
  night: {
    paper: "#1a1f33",
    edge: "#c2a761",
    gold: "#e2bd6b",
    inks: ["#f1ecdc", "#ff7480", "#74b9ff", "#6fdc9c"],
    cloths: ["#b93558", "#4467c4", "#238577", "#65589e"],
  },
};

/** Hair for the jack, the queen and the king. */
const HAIR: Record<Suit, readonly [string, string, string]> = {
  S: ["#4a3a36", "#3a3040", "#c9ccd4"],
  H: ["#d9a24a", "#ecc36a", "#f4efe4"],
  D: ["#7a4a2c", "#b85428", "#a8582c"],
  C: ["#b9652e", "#74472c", "#80604a"],
};

/** Where pips stand, as column (-1 to 1) and row (-1 to 1). Those off the centre line come in pairs. */
// biome-ignore format: a table
const PIPS: Record<string, readonly (readonly [number, number])[]> = {
  2: [[0, -1], [0, 1]],
  3: [[0, -1], [0, 0], [0, 1]],
  4: [[1, -1], [1, 1]],
  5: [[1, -1], [0, 0], [1, 1]],
  6: [[1, -1], [1, 0], [1, 1]],
  7: [[1, -1], [0, -0.5], [1, 0], [1, 1]],
  8: [[1, -1], [0, -0.5], [1, 0], [0, 0.5], [1, 1]],
  9: [[1, -1], [1, -0.34], [0, 0], [1, 0.34], [1, 1]],
  10: [[1, -1], [0, -0.67], [1, -0.34], [1, 0.34], [0, 0.67], [1, 1]],
};

function inkNumber(suit: Suit, fourColour: boolean) {
  return ({ S: 0, H: 1, D: fourColour ? 2 : 1, C: fourColour ? 3 : 0 } as const)[suit];
}

export const suitInk = (suit: Suit, look: FaceLook) =>
  FACE_STYLES[look.face].inks[inkNumber(suit, look.fourColour)];

function palette(rank: Court, suit: Suit, look: FaceLook): Palette {
  const { cloths, gold } = FACE_STYLES[look.face];
  const [red, blue, green, dark] = cloths;
  const [robe, trim] = {
    S: [dark, look.fourColour ? red : blue] as const,
    H: [red, look.fourColour ? dark : blue] as const,
    D: look.fourColour ? ([blue, red] as const) : ([red, green] as const),
    C: look.fourColour ? ([green, red] as const) : ([dark, green] as const),
  }[suit];
  return {
    robe,
    trim,
    gold,
    ink: look.face === "night" ? "#0d1020" : "#2a2026",
    linen: "#fbf6ea",
    skin: "#f9dcbc",
    blush: look.face === "folk" ? "#ee8570" : "#f5bda4",
    steel: "#cdd8e2",
    leaf: green,
    hair: HAIR[suit][({ J: 0, Q: 1, K: 2 } as const)[rank]],
  };
}

/** A pip as this deck prints it: plain, painted with a flower, or engraved. */
function ornatePip(suit: Suit, look: FaceLook) {
  const { paper, gold } = FACE_STYLES[look.face];
  const plain = patch(SUIT_PATHS[suit], suitInk(suit, look));
  if (look.face === "night") return plain + at(0, 0, line(SUIT_PATHS[suit], paper, 5), 0.62);
  if (look.face !== "folk") return plain;
  const flower = around(6, patch("M0-4Q9-13 0-22Q-9-13 0-4Z", paper)) + dot(0, 0, 5, gold);
  return plain + at(0, suit === "H" ? -2 : 1, flower, suit === "H" ? 0.9 : 1);
}

function pips(rank: string, sign: string) {
  const size = Number(rank) > 8 ? 0.38 : 0.43;
  const one = (column: number, row: number) =>
    at(100 + column * 29, 140 + row * 86, sign, size, row > 0 ? 180 : 0);
  return (PIPS[rank] ?? [])
    .map(([column, row]) => one(column, row) + (column ? one(-column, row) : ""))
    .join("");
}

function ace(suit: Suit, look: FaceLook) {
  const { gold, paper } = FACE_STYLES[look.face];
  const scroll = mirrored(
    line("M0-70C10-86 30-82 27-71C25-64 16-67 19-72", gold, 2.4) + patch("M0-72Q7-84 0-98Z", gold),
  );
  const wreath =
    beads("M0-62A62 62 0 1 1 0 62A62 62 0 1 1 0-62", gold, 3.6, 8.1) + around(2, scroll);
  const engraving = look.face === "classic" ? at(0, 0, line(SUIT_PATHS[suit], paper, 2), 0.8) : "";
  return at(100, 140, wreath + at(0, 0, ornatePip(suit, look) + engraving, 0.92));
}

function border(face: Look["face"]) {
  const { gold, cloths } = FACE_STYLES[face];
  if (face === "night")
    return bothEnds(line("M54 9H178L191 22V182M168 14H176L186 24V32", gold, 1.3));
  if (face !== "folk") return "";
  const sprig =
    patch("M0 0Q-10-9-22 0Q-10 7 0 0ZM0 0Q9 10 0 22Q-7 10 0 0Z", cloths[2]) +
    around(5, dot(0, -5, 3.6, cloths[0])) +
    dot(0, 0, 3, gold);
  return bothEnds(
    beads("M58 11H158M189 42V180", cloths[0], 3.2, 10) +
      beads("M63 11H158M189 47V180", gold, 3.2, 10) +
      at(184, 16, sprig),
  );
}

/** Everything on a card's face but its corner indices. */
export function faceBody(card: Card, look: FaceLook): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const { paper, edge, gold } = FACE_STYLES[look.face];
  const ink = suitInk(suit, look);
  const blank =
    panel(0.75, `fill="${paper}" stroke="${edge}" stroke-width="1.5"`) + border(look.face);
  if (rank === "J" || rank === "Q" || rank === "K") {
    const figure = court(rank, suit, palette(rank, suit, look), ink, paper);
    if (look.face === "bold") return blank + at(100, 140, at(-100, -140, figure), 0.86, 12);
    const niche = "M52 140V62A48 48 0 0 1 148 62V218A48 48 0 0 1 52 218Z";
    return blank + faded(look.face === "night" ? 0.2 : 0.17, patch(niche, gold)) + figure;
  }
  if (look.face === "bold") return blank + pip(suit, 100, 146, rank === "A" ? 104 : 86, ink);
  return blank + (rank === "A" ? ace(suit, look) : pips(rank, ornatePip(suit, look)));
}

export function faceIndices(card: Card, look: FaceLook, alphabet: Alphabet): string {
  const suit = suitOf(card);
  const bold = look.face === "bold";
  const corner = index(rankOf(card), suit, alphabet, suitInk(suit, look), bold ? 7 : 6);
  return bothEnds(at(8, 11, corner, bold ? 1.36 : 1.05));
}
