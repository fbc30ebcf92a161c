import { settings } from "../app/settings";
import { t } from "../app/text";
import { type Card, rankOf, suitOf } from "../art/cards";
import { suitInk } from "../art/faces";
import { cardName } from "../play/table/narration";

// The selector asks for a letter-like sign where a phone would draw an emoji.
const SIGNS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };

/** Cards within a line of text. */
export function Cards({ cards }: { cards: readonly Card[] }) {
  if (!cards.length) return null;
  // A chip is pale whatever the faces are, so it takes the classic inks.
  const look = { face: "classic", fourColour: settings.value.fourColour } as const;
  return (
    <span class="chips" role="img" aria-label={cards.map((card) => cardName(card, t)).join(", ")}>
      {cards.map((card) => (
        <span key={card} class="chip" style={{ color: suitInk(suitOf(card), look) }}>
          {t("web-rank", { rank: rankOf(card) })}
          {SIGNS[suitOf(card)]}
        </span>
      ))}
    </span>
  );
}
