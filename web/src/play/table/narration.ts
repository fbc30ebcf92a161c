import { type Card, rankOf, suitOf } from "../../art/cards";
import type { Attack, Seat, TableEvent, Text } from "./types";

/** "ten of hearts" */
export const cardName = (card: Card, text: Text) =>
  text("felt-card", { rank: `r${rankOf(card)}`, suit: suitOf(card) });

export const attackName = ({ card, beatenBy }: Attack, text: Text) =>
  beatenBy
    ? text("felt-beaten", { card: cardName(card, text), by: cardName(beatenBy, text) })
    : text("felt-unbeaten", { card: cardName(card, text) });

/** What a sighted player learns from the flying cards. */
export function story(events: readonly TableEvent[], seats: readonly Seat[], text: Text): string {
  const nameOf = (number: number) => seats.find(({ seat }) => seat === number)?.name ?? "";
  const tell = (event: TableEvent) => {
    if (event.kind === "discarded") return [text("felt-did-discard")];
    if (event.kind === "went-out") return [text("felt-did-go-out", { name: nameOf(event.seat) })];
    if (event.kind !== "played") return [];
    const cards = event.cards.map((card) => cardName(card, text)).join(", ");
    return [text(`felt-did-${event.verb}`, { name: nameOf(event.seat), cards })];
  };
  return events.flatMap(tell).join(" ");
}
