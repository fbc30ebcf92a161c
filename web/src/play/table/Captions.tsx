import { suitOf } from "../../art/cards";
import { suitInk } from "../../art/faces";
import { SUIT_PATHS } from "../../art/symbols";
import { ASPECT, clamp } from "./geometry";
import { type Plan, placeBout } from "./layout";
import { attackName, cardName, story } from "./narration";
import type { TableProps } from "./types";

/** The words that go with the cards on the cloth: the stock's tag, and all that is only spoken. */
export function Captions({ props, plan, stock }: { props: TableProps; plan: Plan; stock: number }) {
  const { text, bout } = props;
  const trump = suitOf(props.trump);
  const margin = (stock > 0 ? 28 : 36) * plan.unit;
  const x = clamp(plan.stock.x, margin, plan.width - margin);
  const y = plan.stock.y + (stock > 0 ? plan.stock.width * 0.64 : 0);
  const pairs = placeBout(bout.attacks.length, plan);
  return (
    <>
      <span
        class="felt-stock"
        aria-hidden="true"
        data-empty={stock === 0}
        style={{ transform: `translate(${x}px,${y}px) translate(-50%,-50%)` }}
      >
        <svg viewBox="-55 -55 110 110" aria-hidden="true">
          <path d={SUIT_PATHS[trump]} fill={suitInk(trump, { ...props.look, face: "classic" })} />
        </svg>
        {stock > 0 && stock}
      </span>
      <p class="felt-unseen" data-testid="piles">
        {text("felt-piles", {
          trump: cardName(props.trump, text),
          stock: props.stock,
          discard: props.discard,
        })}
      </p>
      <ul class="felt-bout" aria-label={text("felt-bout")}>
        {bout.attacks.map((attack, i) => {
          const { x, y, width } = pairs[i]?.attack ?? plan.stock;
          const height = width * ASPECT;
          // Over its card, so that a finger that explores the screen hears it there.
          const style = {
            transform: `translate(${x - width / 2}px,${y - height / 2}px)`,
            width: `${width}px`,
            height: `${height}px`,
          };
          return (
            <li key={attack.card} data-testid={`attack-${attack.card}`} style={style}>
              <span class="felt-unseen">{attackName(attack, text)}</span>
            </li>
          );
        })}
      </ul>
      <p class="felt-unseen" aria-live="polite">
        {story(props.events, props.seats, text)}
      </p>
    </>
  );
}
