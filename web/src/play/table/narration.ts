import { t } from "../../app/text";
import { type Card, rankOf, suitOf } from "../../art/cards";
import type { Attack, Seat, TableEvent } from "./types";

/** "ten of hearts" */
export const cardName = (card: Card) =>
  t("felt-card", { rank: `r${rankOf(card)}`, suit: suitOf(card) });

export const attackName = ({ card, beatenBy }: Attack) =>
  beatenBy
    ? t("felt-beaten", { card: cardName(card), by: cardName(beatenBy) })
    : t("felt-unbeaten", { card: cardName(card) });

/** What a sighted player learns from the flying cards. */
export function narrate(events: readonly TableEvent[], seats: readonly Seat[]): string {
  const nameOf = (number: number) => seats.find(({ seat }) => seat === number)?.name ?? "";
  const tell = (event: TableEvent) => {
    if (event.kind === "discarded") return [t("felt-did-discard")];
    if (event.kind === "went-out") return [t("felt-did-go-out", { name: nameOf(event.seat) })];
    if (event.kind !== "played") return [];
    const cards = event.cards.map(cardName).join(", ");
    return [t(`felt-did-${event.verb}`, { name: nameOf(event.seat), cards })];
  };
  return events.flatMap(tell).join(" ");
}
