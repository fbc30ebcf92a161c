import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { vibrate } from "../app/settings";
import { showError, showToast } from "../app/toast";
import type { Card } from "../art/cards";
import type { ChoiceInfo, GameInfo, MoveInfo, PickedAnswer, TableFrame } from "../net/api.gen";
import { ask } from "../net/socket";
import type { Target } from "./table/types";

interface Picked {
  /** The bout and role in which the cards were picked; they mean nothing in another. */
  turnKey: string;
  /** The table's version when the server was asked about them. */
  version: number;
  cards: Card[];
  /** Attacking card to the card that was dropped on it. */
  laid: Record<Card, Card>;
  /** The server's word on them. Null until it has come. */
  choice: ChoiceInfo | null;
  /** A move has gone to the server. Its cards stay lifted until a frame shows what came of it. */
  sent?: boolean;
}

export interface CardSelection {
  selected: Card[];
  choice: ChoiceInfo;
  /** An answer is on its way. */
  busy: boolean;
  onCard(card: Card, target?: Target): void;
  clear(): void;
  play(move: Pick<MoveInfo, "move" | "cards">): Promise<void>;
  withdraw(): Promise<unknown>;
}

function turnKeyOf(frame: TableFrame, game: GameInfo): string {
  const role = game.seats[(frame.seat ?? 0) - 1]?.role;
  const turn = role === "defender" ? frame.version : game.attacks[0]?.card;
  return [role, turn, game.discard, game.stock].join();
}

/** The server's side of a hand: a table's socket, or the calls of a set position. */
export interface Referee extends Pick<Picked, "turnKey" | "version"> {
  select(cards: Card[], covers: Picked["laid"]): Promise<PickedAnswer & { version?: number }>;
  move(move: string): Promise<unknown>;
  withdraw?(): Promise<unknown>;
}

export function useSelection(frame: TableFrame, game: GameInfo): CardSelection {
  const { token: table, version } = frame;
  const referee: Referee = {
    turnKey: turnKeyOf(frame, game),
    version,
    select: (cards, covers) => ask({ type: "select", table, cards, covers }),
    move: (move) => ask({ type: "move", table, seat: frame.seat ?? 0, version, move }),
    withdraw: () => ask({ type: "withdraw", table }),
  };
  return usePicking(referee, game);
}

/** The half-made move. What it can become is always the server's answer. */
export function usePicking(
  referee: Referee,
  game: Pick<GameInfo, "hand" | "choice" | "waiting">,
): CardSelection {
  const { turnKey, version, withdraw = async () => undefined } = referee;
  // Taps can come faster than renders, so each is read against the very last one.
  const latest = useRef<Picked | null>(null);
  const [, redraw] = useState<Picked | null>(null);
  const current = () => (latest.current?.turnKey === turnKey ? latest.current : null);
  const keep = (picked: Picked | null) => {
    latest.current = picked?.cards.length || picked?.sent ? picked : null;
    redraw(latest.current);
  };

  const play = async ({ move, cards }: Pick<MoveInfo, "move" | "cards">) => {
    const choice = current()?.choice ?? null;
    const sent = { turnKey, version, cards, laid: {}, choice, sent: true };
    keep(sent);
    try {
      await referee.move(move);
    } catch (refusal) {
      if (latest.current === sent) keep(null);
      throw refusal;
    }
  };

  const pick = async (cards: Card[], laid: Picked["laid"], gesture?: "tap" | "drop") => {
    const picked = { turnKey, version, cards, laid, choice: null };
    keep(picked);
    if (!cards.length) return;
    try {
      const reply = await referee.select(cards, laid);
      // An answer about another position is dropped. That position's frame asks again.
      if (latest.current !== picked || (reply.version ?? version) !== version) return;
      const { choice, fault } = reply;
      keep({ ...picked, cards: choice.cards, choice });
      const [only] = choice.moves;
      if (fault && gesture) {
        vibrate("error");
        showToast(fault);
      } else if (only && gesture && (choice.sure === "tap" || choice.sure === gesture)) {
        await play(only);
      }
    } catch (refusal) {
      if (latest.current === picked) keep(null);
      showError(refusal);
    }
  };

  // Another thrower's cards may have changed what fits.
  useLayoutEffect(() => {
    const picked = current();
    if (!picked || picked.sent) keep(null);
    else if (picked.choice || picked.version !== version) pick(picked.cards, picked.laid);
  }, [version, game.waiting.join()]);

  const picked = current();
  const unanswered = { ...game.choice, moves: [], covers: {} };
  return {
    selected: picked?.cards.filter((card) => game.hand.includes(card)) ?? [],
    choice: picked ? (picked.choice ?? unanswered) : game.choice,
    busy: picked !== null && (picked.sent === true || !picked.choice),
    onCard(card, target) {
      if (game.waiting.includes(card)) return void withdraw().catch(showError);
      vibrate("pick");
      const before = current()?.sent ? null : current();
      const others = before?.cards.filter((other) => other !== card) ?? [];
      const laid = Object.fromEntries(
        Object.entries(before?.laid ?? {}).filter(([, other]) => other !== card),
      );
      if (target && target !== "table") laid[target] = card;
      if (!target && before?.cards.includes(card)) pick(others, laid);
      else pick([...others, card], laid, target ? "drop" : "tap");
    },
    clear: () => keep(null),
    play,
    withdraw,
  };
}
