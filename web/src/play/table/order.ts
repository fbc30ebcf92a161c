import { type Card, RANKS, rankOf, type Suit, suitOf } from "../../art/cards";
import type { Look } from "../../art/look";

/** Black and red take turns, so that neighbouring suits are told apart. */
const SUIT_ORDER: readonly Suit[] = ["S", "H", "C", "D"];

/** The hand from left to right. The left hand gets the mirror image of the right. */
export function sortHand(cards: readonly Card[], trump: Suit, look: Pick<Look, "order" | "hand">) {
  const place = (card: Card) => {
    const rank = RANKS.indexOf(rankOf(card));
    // Counting on from the trump suit keeps the colours alternating, and ends with the trumps.
    const suit = (SUIT_ORDER.indexOf(suitOf(card)) - SUIT_ORDER.indexOf(trump) + 3) % 4;
    if (look.order === "suit") return suit * RANKS.length + rank;
    const trumps = look.order === "trumps-first" ? -100 : 100;
    return (suitOf(card) === trump ? trumps : 0) + rank * 4 + suit;
  };
  const sorted = [...cards].sort((a, b) => place(a) - place(b));
  return look.hand === "left" ? sorted.reverse() : sorted;
}
