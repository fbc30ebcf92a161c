import type { Language, Suit } from "../../art/cards";
import type { Look } from "../../art/look";
import type { Plan } from "./layout";
import type { Piece } from "./pieces";

/** All that a picture of the table depends on, the cards' places aside. */
export interface Decor {
  plan: Plan;
  look: Look;
  language: Language;
  dark: boolean;
  trump: Suit;
}

/** Draws the table and its cards into a host element: flat, or as a 3D scene. */
export interface Painter {
  paint(pieces: readonly Piece[], decor: Decor): void;
  dispose(): void;
}
