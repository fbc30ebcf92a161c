/** A card as a record writes it, such as "10H". */
export type Card = string;
export type Suit = "S" | "H" | "D" | "C";
/** Of the letters in a card's corners. */
export type Alphabet = "latin" | "cyrillic";

export const SUITS: readonly Suit[] = ["S", "H", "D", "C"];
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

export const suitOf = (card: Card) => card.slice(-1) as Suit;
export const rankOf = (card: Card) => card.slice(0, -1);
