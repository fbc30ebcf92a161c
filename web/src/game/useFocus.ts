import { useEffect } from "preact/hooks";

/** Enter and Space must have rested this long before the result's button takes the focus. */
const REST_MS = 800;

function focus(selector: string): boolean {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus({ preventScroll: true });
  return element === document.activeElement;
}

/** Moves the focus to the result's first button, where no press meant for the game can reach it. */
function focusResult(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = () => {
    clearTimeout(timer);
    removeEventListener("keydown", onKey);
  };
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // The result cannot take the focus until the last cards have landed.
      if (document.activeElement?.closest("dialog, .actions") || focus(".actions .button")) stop();
      else wait();
    }, REST_MS);
  };
  const onKey = ({ key }: KeyboardEvent) => (key === "Enter" || key === " ") && wait();
  addEventListener("keydown", onKey);
  wait();
  return stop;
}

/** The button of the last move is gone, and the keyboard would have to start from the top. */
export function useFocus(turn: number | null, over: boolean): void {
  useEffect(() => {
    if (turn !== null && document.activeElement === document.body)
      focus('.game-table [tabindex="0"]');
  }, [turn]);
  useEffect(() => (over ? focusResult() : undefined), [over]);
}
