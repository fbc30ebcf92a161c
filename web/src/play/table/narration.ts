import { t } from "../../app/text";
import { type Card, rankOf, suitOf } from "../../art/cards";
import type { Attack } from "../../net/api.gen";
import type { Seat, TableEvent } from "./types";

/** "ten of hearts" */
export const cardName = (card: Card) =>
  t("web-table-card", { rank: `r${rankOf(card)}`, suit: suitOf(card) });

export const attackName = ({ card, beatenBy }: Attack) =>
  beatenBy
    ? t("web-table-beaten", { card: cardName(card), by: cardName(beatenBy) })
    : t("web-table-unbeaten", { card: cardName(card) });

/** What a sighted player learns from the flying cards. */
export function narrate(events: readonly TableEvent[], seats: readonly Seat[]): string {
  const nameOf = (number: number) => seats.find(({ seat }) => seat === number)?.name ?? "";
  const tell = (event: TableEvent) => {
    if (event.kind === "discarded") return [t("web-table-did-discard")];
    if (event.kind === "went-out") return [t("web-table-did-go-out", { name: nameOf(event.seat) })];
    if (event.kind !== "played") return [];
    const cards = event.cards.map(cardName).join(", ");
    return [t(`web-table-did-${event.verb}`, { name: nameOf(event.seat), cards })];
  };
  return events.flatMap(tell).join(" ");
}
