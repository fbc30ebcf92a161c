import { cardName, t } from "../../app/text";
import { suitOf } from "../../art/cards";
import { suitInk } from "../../art/faces";
import { SUIT_PATHS } from "../../art/symbols";
import type { Attack } from "../../net/api.gen";
import { ASPECT, clamp } from "./geometry";
import { type Layout, placeBout } from "./layout";
import type { Seat, TableEvent, TableProps } from "./types";

const NOTE_HEIGHT = 62;

const attackName = ({ card, beatenBy }: Attack) =>
  beatenBy
    ? t("web-table-beaten", { card: cardName(card), by: cardName(beatenBy) })
    : t("web-table-unbeaten", { card: cardName(card) });

/** What a sighted player learns from the flying cards. */
function narrate(events: readonly TableEvent[], seats: readonly Seat[]): string {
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

/** At the foot of the bout's place. It gives way to cards that need the room. */
function Note({ props, layout }: { props: TableProps; layout: Layout }) {
  const { bout, unit } = layout;
  const foot = bout.y + bout.height / 2;
  const lowest = placeBout(props.bout.attacks.length, layout).at(-1)?.cover;
  if (lowest && lowest.y + (lowest.width * ASPECT) / 2 > foot - NOTE_HEIGHT * unit) return null;
  const transform = `translate(${bout.x}px,${foot}px) translate(-50%,-100%)`;
  return (
    <div class="felt-note" data-testid="note" style={{ transform, maxWidth: `${bout.width}px` }}>
      {props.note}
    </div>
  );
}

/** The words that go with the cards on the cloth: the stock's tag, and all that is only spoken. */
export function Captions(table: { props: TableProps; layout: Layout; stock: number }) {
  const { props, layout, stock } = table;
  const { bout } = props;
  const trump = suitOf(props.trump);
  const margin = (stock > 0 ? 28 : 36) * layout.unit;
  const x = clamp(layout.stock.x, margin, layout.width - margin);
  const y = layout.stock.y + (stock > 0 ? layout.stock.width * 0.64 : 0);
  const pairs = placeBout(bout.attacks.length, layout);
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
      <p class="visually-hidden" data-testid="piles">
        {t("web-table-piles", {
          trump: cardName(props.trump),
          stock: props.stock,
          discard: props.discard,
        })}
      </p>
      <ul class="felt-bout" aria-label={t("web-table-bout")}>
        {bout.attacks.map((attack, i) => {
          const { x, y, width } = pairs[i]?.attack ?? layout.stock;
          const height = width * ASPECT;
          // Over its card, so that a finger that explores the screen hears it there.
          const style = {
            transform: `translate(${x - width / 2}px,${y - height / 2}px)`,
            width: `${width}px`,
            height: `${height}px`,
          };
          return (
            <li key={attack.card} data-testid={`attack-${attack.card}`} style={style}>
              <span class="visually-hidden">{attackName(attack)}</span>
            </li>
          );
        })}
      </ul>
      {props.note && <Note props={props} layout={layout} />}
      <p class="visually-hidden" aria-live="polite">
        {narrate(props.events, props.seats)}
      </p>
    </>
  );
}
