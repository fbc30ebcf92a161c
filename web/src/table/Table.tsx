import { cardName } from "./spoken";
import type { TableProps } from "./types";

/** The card table. It fills its parent, which must have a height, and holds no rules. */
export function Table(props: TableProps) {
  return (
    <div class="felt" data-testid="table" data-view="2d">
      <p>{props.bout.attacks.map((attack) => `${attack.card}/${attack.beatenBy ?? ""} `)}</p>
      {props.hand.map((card) => (
        <button
          key={card}
          type="button"
          data-testid={`card-${card}`}
          data-playable={props.playable.includes(card)}
          aria-label={cardName(card, props.text)}
          aria-pressed={props.selected.includes(card)}
          onClick={() => props.onCard(card)}
        >
          {card}
        </button>
      ))}
    </div>
  );
}
