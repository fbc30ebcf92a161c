/** A position that is played away from any table, as in a puzzle or a lesson. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isolated, t } from "../app/text";
import type { SetLine, SetStep } from "../net/api.gen";
import { me } from "../net/session";
import { Cards } from "../ui/Cards";
import { MoveBar } from "./Actions";
import { PlayerTable } from "./PlayerTable";
import { ownPrompt } from "./prompt";
import { soundOf } from "./useFeedback";
import { useFocus } from "./useFocus";
import { type Referee, usePicking } from "./useSelection";

const NONE: never[] = [];
const MOVE_MS = 900;
/** The cards lie for a moment, and then have to leave the table. */
const BOUT_END_MS = 1700;

export interface Playback {
  /** The step on show. */
  at: number;
  /** It was reached by one move forward, so it is shown in motion. */
  moving: boolean;
  /** More steps are about to be shown. */
  running: boolean;
  /** Stops the running. */
  jump(to: number): void;
}

/** Shows a line's new moves one by one. A line that has grown shorter is jumped to. */
export function usePlayback({ steps }: SetLine): Playback {
  const last = steps.length - 1;
  const [place, setPlace] = useState({ at: last, moving: false, heldIn: null as SetStep[] | null });
  const at = Math.min(place.at, last);
  const running = at < last && place.heldIn !== steps;
  const next = () => setPlace({ at: at + 1, moving: true, heldIn: null });
  useEffect(() => {
    if (place.at > last) setPlace({ at: last, moving: false, heldIn: null });
    else if (running) next();
  }, [steps]);
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(next, (steps[at]?.events.length ?? 0) > 1 ? BOUT_END_MS : MOVE_MS);
    return () => clearTimeout(timer);
  }, [at, running]);
  const jump = (to: number) => setPlace({ at: to, moving: to === at + 1, heldIn: steps });
  return { at, moving: place.moving && place.at === at, running, jump };
}

/** The move that led to a step. */
export function StepCaption({ line, at }: { line: SetLine; at: number }) {
  const played = line.steps[at]?.events.find((event) => event.kind === "played");
  if (!played) return null;
  const who = played.seat === line.seat ? "you" : "other";
  return (
    <>
      {t(`line-${played.verb}`, { who })} <Cards cards={played.cards} />
    </>
  );
}

interface SetTableProps extends Pick<Referee, "select" | "move"> {
  line: SetLine;
  playback: Playback;
  variant: string;
  /** It must change with every answer to a move. */
  version: number;
  /** Said before the usual prompt, on the player's turn. */
  remark?: string;
  /** A few lines on the cloth. */
  note?: ComponentChildren;
  /** In place of the buttons, when no more moves are to be made. */
  bar?: ComponentChildren;
}

/** The card table and the bar under it. It goes after a `TopBar`, inside `<main class="game">`. */
export function SetTable(props: SetTableProps) {
  const { line, playback, variant, version, select, move, remark, bar } = props;
  const step = line.steps[playback.at] as SetStep;
  const live = !bar && playback.at === line.steps.length - 1;
  const idle = { ...line.choice, playable: NONE, moves: NONE, decline: null };
  const game = { ...step, ...line, choice: live ? line.choice : idle, waiting: NONE };
  const selection = usePicking({ turnKey: `${playback.at}`, version, select, move }, game);
  // An answer brings every step anew, and the one on show must not be played twice.
  const events = useMemo(
    () => (playback.moving ? step.events : NONE),
    [playback.at, playback.moving],
  );
  useEffect(() => soundOf(events), [events]);
  useFocus(live ? version : null, false);
  const people = step.seats.map((_, at) => ({
    name: at + 1 === line.seat ? me().name : t("web-rival"),
    player: "person" as const,
    clock: null,
    reaction: null,
    durak: step.result?.losers.includes(at + 1),
  }));
  const halfMade = selection.choice.cards.length > 0 && !selection.choice.moves.length;
  const name = isolated(t("web-rival"));
  const prompt = t(`web-prompt-${ownPrompt(game, halfMade)}`, { name, variant });
  return (
    <>
      <PlayerTable
        position={step}
        people={people}
        viewer={line.seat}
        events={events}
        playable={selection.choice.playable}
        selected={selection.selected}
        waiting={NONE}
        covers={selection.choice.covers}
        revealed={step.hands}
        note={props.note}
        onCard={live ? selection.onCard : () => undefined}
      />
      {bar || (
        <MoveBar game={game} selection={selection} toMove={live}>
          <p class="prompt" role="status" data-testid="prompt">
            {live ? `${remark ?? ""} ${prompt}` : <StepCaption line={line} at={playback.at} />}
          </p>
        </MoveBar>
      )}
    </>
  );
}
