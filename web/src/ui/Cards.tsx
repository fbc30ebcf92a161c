import { dark, settings } from "../app/settings";
import { boutWord, cardAlphabet, cardName, t } from "../app/text";
import { type Card, rankOf, suitOf } from "../art/cards";
import { suitInk } from "../art/faces";
import { backUrl, clothUrl, faceUrl } from "../art/images";
import type { Look } from "../art/look";
import type { MoveInfo } from "../net/api.gen";

// The selector asks for a letter-like sign where a phone would draw an emoji.
const SIGNS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };

/** Cards within a line of text. */
export function Cards({ cards }: { cards: readonly Card[] }) {
  if (!cards.length) return null;
  // A chip is pale whatever the faces are, so it takes the classic inks.
  const look = { face: "classic", fourColour: settings.value.fourColour } as const;
  return (
    <span class="chips" role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card) => (
        <span key={card} class="chip" style={{ color: suitInk(suitOf(card), look) }}>
          {t("web-rank", { rank: rankOf(card) })}
          {SIGNS[suitOf(card)]}
        </span>
      ))}
    </span>
  );
}

/** A picture is as wide as its parent (a card is 5:7, a cloth 7:5) and hidden from readers. */
const CARD = { display: "block", width: "100%", aspectRatio: "5 / 7" };

export function CardFace({ card, face }: { card: Card; face?: Look["face"] }) {
  const look = { ...settings.value, face: face ?? settings.value.face };

  return <img alt="" draggable={false} src={faceUrl(card, look, cardAlphabet())} style={CARD} />;
}

export function CardBack({ back }: Pick<Look, "back">) {
  return <img alt="" draggable={false} src={backUrl(back)} style={CARD} />;
}

export function Cloth({ cloth }: Pick<Look, "cloth">) {
  const background = `url("${clothUrl(cloth, dark.value)}") center / 140px`;
  return <span style={{ ...CARD, aspectRatio: "7 / 5", borderRadius: "8px", background }} />;
}

/** A few of the player's own cards, as a decoration. */
export function Fan({ cards, animated }: { cards: Card[]; animated?: boolean }) {
  return (
    <div class={`fan ${animated ? "animated" : ""}`} aria-hidden="true">
      {cards.map((card, at) => (
        <span key={card} style={{ "--turn": at - (cards.length - 1) / 2 }}>
          <CardFace card={card} />
        </span>
      ))}
    </div>
  );
}

interface MoveTextProps {
  move: Pick<MoveInfo, "verb" | "cards">;
  /** The defender had given up by then. */
  taken?: boolean;
}

export function MoveText({ move, taken = false }: MoveTextProps) {
  return (
    <>
      {t(`web-move-${move.verb}`, { bout: boutWord(taken) })} <Cards cards={move.cards} />
    </>
  );
}
