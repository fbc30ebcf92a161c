import { Refusal } from "./api";

const FIRST_MS = 300;
/** A player's clock may be running, so no pause is long. */
const LONGEST_MS = 15_000;

/** Pauses that double with each failure in a row. */
export class Backoff {
  private failures = 0;

  /**
   * How long to wait: at least `leastMs`, and what the server has asked for. The rest is drawn at
   * random, so that a busy or restarted server does not get everyone back at one moment.
   */
  after(failure: unknown, leastMs = 0): number {
    const asked = failure instanceof Refusal ? failure.retryAfterMs : 0;
    const half = Math.min(LONGEST_MS, FIRST_MS * 2 ** this.failures++) / 2;
    return Math.max(leastMs + half, asked) + Math.random() * Math.max(half, asked / 2);
  }

  reset(): void {
    this.failures = 0;
  }
}

/**
 * Runs `action` `everyMs` after each run has ended, and later while it fails, until the returned
 * function is called. `first` is a run that is already under way.
 */
export function repeat(action: () => unknown, everyMs: number, first?: unknown): () => void {
  const backoff = new Backoff();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const follow = async (run: unknown) => {
    let pause = everyMs;
    try {
      await run;
      backoff.reset();
    } catch (failure) {
      pause = backoff.after(failure, everyMs);
    }
    if (!stopped) timer = setTimeout(() => follow(action()), pause);
  };
  follow(first);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
