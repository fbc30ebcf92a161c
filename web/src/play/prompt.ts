import type { GameInfo, TableFrame } from "../net/api.gen";

type Turn = Pick<GameInfo, "phase" | "taken" | "choice" | "mayShow" | "mayTransfer">;

/** For the seat that is to move. */
export function ownPrompt(game: Turn, halfMade: boolean): string {
  if (halfMade) return "more";
  if (game.phase === "lead") return "lead";
  if (game.mayShow) return "show";
  if (game.mayTransfer) return "transfer";
  if (game.phase === "defend") return game.choice.playable.length ? "defend" : "must-take";
  return game.taken ? "throw-after-take" : "throw";
}

/** What to tell the viewer to do now, or whom the table is waiting for: `name` is that player. */
export function promptOf(frame: TableFrame, game: GameInfo, halfMade: boolean) {
  const nameOf = (at: number) => frame.seats[at]?.name ?? "";
  const defender = nameOf(game.seats.findIndex((seat) => seat.role === "defender"));
  const at = (frame.seat ?? 0) - 1;
  const own = game.seats[at];
  const about = (key: string, name = defender) => ({ key: `web-prompt-${key}`, name });

  if (frame.seats[at]?.player === "stand-in") return about("left");
  if (own?.toMove) return about(ownPrompt(game, halfMade));
  if (game.waiting.length) return about("waiting");
  if (game.choice.playable.length) return about("throw-early");
  if (own?.out) return about("out");
  const mover = nameOf(game.seats.findIndex((seat) => seat.toMove));
  return about(`other-${game.phase}`, mover);
}
