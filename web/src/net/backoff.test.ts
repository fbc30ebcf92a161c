import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { call } from "./api";
import { Backoff, repeat } from "./backoff";

vi.mock("../app/text", () => ({ language: { peek: () => "en" }, t: (key: string) => key }));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const BUSY = JSON.stringify({ error: { code: "refused-busy", text: "Busy." } });

test.each([
  [0, [150, 300, 600, 1200, 2400, 4800, 7500, 7500]],
  [1, [300, 600, 1200, 2400, 4800, 9600, 15_000, 15_000]],
])("pauses double up to a limit, and chance %d decides half of each", (chance, pauses) => {
  vi.spyOn(Math, "random").mockReturnValue(chance);
  const backoff = new Backoff();
  expect(pauses.map(() => backoff.after(null))).toEqual(pauses);
  backoff.reset();
  expect(backoff.after(null)).toBe(pauses[0]);
});

test.each([BUSY, "<h1>A proxy's page</h1>"])(
  "a repeated call waits out Retry-After, and then keeps its pace: %s",
  async (body) => {
    vi.spyOn(Math, "random").mockReturnValue(0.5);
    const start = Date.now();
    const times: number[] = [];
    vi.spyOn(globalThis, "fetch").mockImplementation(async () =>
      times.push(Date.now() - start) === 1
        ? new Response(body, { status: 503, headers: { "Retry-After": "20" } })
        : new Response("{}"),
    );
    const stop = repeat(() => call("crowd/show"), 1000);
    await vi.advanceTimersByTimeAsync(27_500);
    stop();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(times).toEqual([1000, 26_000, 27_000]);
  },
);

test("a slow call is not joined by a second one", async () => {
  const action = vi.fn(() => new Promise(() => undefined));
  repeat(action, 1000);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(action).toHaveBeenCalledOnce();
});
