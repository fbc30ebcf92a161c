/**
 * Ignores taps that were not aimed at what they hit, on every screen. Most are the second half of a
 * double tap: the first has put another card, the next row or a new screen under the finger.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

/** Nobody sees a change and aims at it sooner than this. */
const REACTION_MS = 500;
/** How far a finger strays between two taps on one spot, in pixels. */
const TOLERANCE = 24;
const CONTROLS = "button, a, label";
/** Controls that people do press in quick succession. */
const REPEATABLE = "label, [data-repeatable]";

interface Tap {
  control: Element;
  /** Null for a key. */
  spot: { x: number; y: number } | null;
  at: number;
}

let last: Tap | null = null;
/** The part of the page that last changed by itself. */
let changed: { area: string; at: number } | null = null;

const isRecent = ({ at }: { at: number }) => Math.abs(Date.now() - at) <= REACTION_MS;
const controlOf = (element: Element) => element.closest(CONTROLS) ?? element;

// On a slow network the effect comes long after the tap, and the half second starts again then.
const removal = new MutationObserver(() => {
  if (last?.control.isConnected) return;
  if (last) last.at = Date.now();
  removal.disconnect();
});

const isNear = ({ spot }: Tap, { x, y }: MouseEvent) =>
  spot !== null && Math.hypot(x - spot.x, y - spot.y) <= TOLERANCE;

function repeats(first: Tap, control: Element, event: MouseEvent): boolean {
  if (!isRecent(first)) return false;
  if (!first.spot || event.detail === 0) return !first.spot && event.detail === 0;
  if (!isNear(first, event)) return false;
  // A close neighbour, such as the next card of a pair, is meant if nothing has changed there.
  const there = document.elementFromPoint(first.spot.x, first.spot.y);
  return control === first.control || !there || controlOf(there) !== first.control;
}

function onClick(event: MouseEvent): void {
  if (!event.isTrusted) return;
  const control = controlOf(event.target as Element);
  const meantAgain = control === last?.control && control.matches(REPEATABLE);
  const tooSoon = event.detail > 0 && changed && isRecent(changed) && control.closest(changed.area);
  if (tooSoon || (last && !meantAgain && repeats(last, control, event))) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  last = { control, spot: event.detail ? { x: event.x, y: event.y } : null, at: Date.now() };
  removal.observe(document.body, { childList: true, subtree: true });
}

/** For what others can change: `area`, a selector, takes no tap just after `content` has changed. */
export function useTapPause(area: string, content: unknown): void {
  const shown = useRef(content);
  useLayoutEffect(() => {
    if (shown.current !== undefined && shown.current !== content)
      changed = { area, at: Date.now() };
    shown.current = content;
  }, [content]);
}

export function installTapGuard(): void {
  addEventListener("click", onClick, true);
  // Someone who moves the mouse or the focus away has taken aim again.
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") changed = null;
    if (last?.spot && !isNear(last, event)) last = null;
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" && key !== " ") last = null;
  });
}
