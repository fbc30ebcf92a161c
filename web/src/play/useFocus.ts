import { useEffect } from "preact/hooks";

/** Enter and Space must have rested this long before the result's button takes the focus. */
const REST_MS = 800;

function focus(selector: string, options?: FocusOptions): boolean {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus(options);
  return element === document.activeElement;
}

/** Moves the focus to the result's first button, where no press meant for the game can reach it. */
function focusResult(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let done = false;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // The result cannot take the focus until the last cards have landed.
      done = !!document.activeElement?.closest("dialog, .actions") || focus(".actions .button");
      if (!done) wait();
    }, REST_MS);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    // A held key may be set to start repeating later than the rest ends.
    if (event.repeat) event.preventDefault();
    if (!done) wait();
  };
  addEventListener("keydown", onKey);
  wait();
  return () => {
    clearTimeout(timer);
    removeEventListener("keydown", onKey);
  };
}

/** The button of the last move is gone, and the keyboard would have to start from the top. */
export function useFocus(turn: number | null, over: boolean): void {
  useEffect(() => {
    if (turn !== null && document.activeElement === document.body)
      focus('.game-table [tabindex="0"]', { preventScroll: true });
  }, [turn]);
  useEffect(() => (over ? focusResult() : undefined), [over]);
}
