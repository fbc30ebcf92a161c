import { synthesise } from "./synth";

/** A sound's label is `web-sound-<kind>`. */
export const SOUNDS = ["turn", "card", "take", "clock", "result"] as const;
export type Sound = (typeof SOUNDS)[number];

let context: AudioContext | undefined;

function wake() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
  return context;
}

// Safari starts audio only inside a gesture, and most sounds come from other players' moves.
if (typeof AudioContext !== "undefined") {
  addEventListener("pointerup", () => context && wake(), { capture: true, passive: true });
}

/** `volume` is from 0 to 1. Silent until the player has touched the page, as browsers demand. */
export function playSound(kind: Sound, volume: number): void {
  if (!(volume > 0) || typeof AudioContext === "undefined") return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  const asked = performance.now();
  const audio = wake();
  // A suspended context would save every sound up and play them all at once.
  audio.resume().then(
    () => performance.now() - asked < 500 && synthesise(audio, kind, volume),
    () => undefined,
  );
}
