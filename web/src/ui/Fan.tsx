import { settings } from "../app/settings";
import { language } from "../app/text";
import { type Card, CardFace } from "../art";

/** A few of the player's own cards, as a decoration. */
export function Fan({ cards, restless }: { cards: Card[]; restless?: boolean }) {
  return (
    <div class={`fan ${restless ? "restless" : ""}`} aria-hidden="true">
      {cards.map((card, at) => (
        <span key={card} style={{ "--turn": at - (cards.length - 1) / 2 }}>
          <CardFace card={card} look={settings.value} language={language.value} />
        </span>
      ))}
    </div>
  );
}
