import { t } from "../app/text";
import { type Card, rankOf, suitOf } from "../art/cards";
import { cardName } from "../table/spoken";

// The selector asks for a letter-like sign where a phone would draw an emoji.
const SIGNS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };

/** Cards within a line of text. */
export function Cards({ cards }: { cards: readonly Card[] }) {
  if (!cards.length) return null;
  return (
    <span class="chips" role="img" aria-label={cards.map((card) => cardName(card, t)).join(", ")}>
      {cards.map((card) => (
        <span key={card} class={`chip suit-${suitOf(card)}`}>
          {t("web-rank", { rank: rankOf(card) })}
          {SIGNS[suitOf(card)]}
        </span>
      ))}
    </span>
  );
}
