import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cardName, t } from "../../app/text";
import { type Card, suitOf } from "../../art/cards";
import type { Animator } from "./animator";
import { ASPECT, type Point } from "./geometry";
import type { Layout } from "./layout";
import { type HandCard, placeHand, targetAt } from "./slots";
import type { TableProps } from "./types";

/** A finger that moves less than this, in pixels, has tapped. */
const TAP_TOLERANCE = 12;

interface Drag {
  pointer: number;
  card: Card;
  start: Point;
  origin: Point;
  dragging: boolean;
}

/** The hand's invisible buttons, which lie exactly over the cards that either renderer draws. */
export function Hand(hand: { props: TableProps; layout: Layout; animator: Animator }) {
  const { props, layout, animator } = hand;
  const cards = placeHand(props, layout);
  const root = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag | null>(null);
  const dragged = useRef(false);
  const [stop, setStop] = useState(0);
  const tabStop = Math.min(stop, cards.length - 1);
  const focus = (index: number) =>
    (root.current?.children[index] as HTMLElement | undefined)?.focus();

  // A played card's button is removed; the keyboard must not be thrown back to the page's start.
  const hadFocus = root.current?.contains(document.activeElement) === true;
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focus(tabStop);
    if (drag.current && !props.hand.includes(drag.current.card)) release();
  });

  const centreAt = (event: PointerEvent, { start, origin }: Drag) => ({
    x: origin.x + event.clientX - start.x,
    y: origin.y + event.clientY - start.y,
  });

  function press(event: PointerEvent, { card, place }: HandCard) {
    if (event.button !== 0 || drag.current) return;
    const start = { x: event.clientX, y: event.clientY };
    drag.current = { pointer: event.pointerId, card, start, origin: place, dragging: false };
    dragged.current = false;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent) {
    const held = drag.current;
    if (held?.pointer !== event.pointerId) return;
    const moved = Math.hypot(event.clientX - held.start.x, event.clientY - held.start.y);
    held.dragging ||= moved > TAP_TOLERANCE;
    if (held.dragging) animator.drag(held.card, centreAt(event, held));
  }

  /** Without an event, the card just goes back. */
  function release(event?: PointerEvent) {
    const held = drag.current;
    if (!held || (event && held.pointer !== event.pointerId)) return;
    drag.current = null;
    if (!held.dragging) return;
    dragged.current = true;
    const target = event ? targetAt(centreAt(event, held), props, layout) : null;
    const covering = cards.some((each) => each.card === held.card && each.covering);
    animator.drop(target !== null && props.playable.includes(held.card));
    if (target) props.onCard(held.card, target);
    else if (event && covering) props.onCard(held.card);
  }

  function tap(event: MouseEvent, card: Card) {
    // The browser follows a drag with a click. A key's click has no `detail`.
    if (!dragged.current || event.detail === 0) props.onCard(card);
    dragged.current = false;
  }

  function moveFocus(event: KeyboardEvent) {
    const last = cards.length - 1;
    const steps: Record<string, number> = {
      ArrowLeft: tabStop > 0 ? tabStop - 1 : last,
      ArrowRight: tabStop < last ? tabStop + 1 : 0,
      Home: 0,
      End: last,
    };
    const next = steps[event.key];
    if (next === undefined) return;
    event.preventDefault();
    focus(next);
  }

  function label(card: Card) {
    const notes = [
      suitOf(card) === suitOf(props.trump) && "web-table-is-trump",
      props.playable.includes(card) && "web-table-is-playable",
      props.waiting.includes(card) && "web-table-is-waiting",
    ].flatMap((key) => (key ? [t(key)] : []));
    return [cardName(card), ...notes].join(", ");
  }

  return (
    <div ref={root} role="toolbar" aria-label={t("web-table-your-hand")} onKeyDown={moveFocus}>
      {cards.map((held, index) => {
        const { card, place } = held;
        const height = place.width * ASPECT;
        return (
          <button
            key={card}
            type="button"
            class="felt-hand-button"
            data-testid={`card-${card}`}
            data-playable={props.playable.includes(card)}
            data-waiting={props.waiting.includes(card)}
            aria-label={label(card)}
            aria-pressed={props.selected.includes(card)}
            tabIndex={index === tabStop ? 0 : -1}
            style={{
              "--width": `${place.width}px`,
              width: `${place.strip.width}px`,
              height: `${place.strip.height}px`,
              transform: `translate(${place.x}px,${place.y}px) rotate(${place.angle}deg) translate(${-place.width / 2}px,${-height / 2}px)`,
            }}
            onClick={(event) => tap(event, card)}
            onFocus={() => setStop(index)}
            onPointerDown={(event) => press(event, held)}
            onPointerMove={move}
            onPointerUp={release}
            onPointerCancel={() => release()}
            onPointerEnter={(event) => event.pointerType === "mouse" && animator.point(card)}
            onPointerLeave={() => animator.point(null)}
          />
        );
      })}
    </div>
  );
}
