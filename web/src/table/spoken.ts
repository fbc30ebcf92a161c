import { type Card, rankOf, suitOf } from "../art/cards";
import type { Text } from "./types";

/** "ten of hearts" */
export const cardName = (card: Card, text: Text) =>
  text("felt-card", { rank: `r${rankOf(card)}`, suit: suitOf(card) });
