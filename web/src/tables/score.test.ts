import { expect, test, vi } from "vitest";
import type { ScoreInfo } from "../net/api.gen";
import { scoreLine } from "./score";
import type { ReceivedFrame } from "./useTable";

vi.mock("../app/text", () => ({
  t: (key: string) => key,
  dotted: (...parts: string[]) => parts.join(" "),
}));
vi.mock("../ui/lists", () => ({}));
vi.mock("./options", () => ({}));

function line(games: number, losses: number[], length: number | null = null) {
  const seats = [{ name: "Ann" }, { name: "Bob" }];
  const score: ScoreInfo = { length, games, losses, match: null };
  return scoreLine({ seats, own: seats[0], score } as ReceivedFrame, score).text;
}

test("two players see wins only while every game of the evening was between them", () => {
  expect(line(3, [1, 2])).toBe("web-evening 2:1");
  expect(line(3, [0, 1])).toBe("web-evening web-game-number");
  expect(line(3, [0, 1], 3)).toBe("web-match 1:0");
});
