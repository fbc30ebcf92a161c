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

interface Place extends Pick<Playback, "at" | "moving"> {
  steps: SetStep[];
  held?: boolean;
}

/** Goes on from the step on show, or from where the new line parts from the old one. */
function follow({ steps: old, at }: Place, steps: SetStep[]): Place {
  const same = (step: number) => JSON.stringify(steps[step]) === JSON.stringify(old[step]);
  let shared = 0;
  while (shared < at && same(shared + 1)) shared++;
  const goesOn = shared === at && same(0) && at < steps.length - 1;
  return { steps, at: goesOn ? at + 1 : shared, moving: goesOn };
}

/** Shows a line's new moves one by one. */
export function usePlayback({ steps }: SetLine): Playback {
  const [stored, setPlace] = useState<Place>({ steps, at: steps.length - 1, moving: false });
  const { at, moving, held } = stored.steps === steps ? stored : follow(stored, steps);
  const running = at < steps.length - 1 && !held;
  useEffect(() => {
    if (stored.steps !== steps) setPlace({ steps, at, moving });
    if (!running) return;
    const pause = moving && (steps[at]?.events.length ?? 0) > 1 ? BOUT_END_MS : MOVE_MS;
    const timer = setTimeout(() => setPlace({ steps, at: at + 1, moving: true }), pause);
    return () => clearTimeout(timer);
  }, [steps, at, running]);
  const jump = (to: number) => setPlace({ steps, at: to, moving: to === at + 1, held: true });
  return { at, moving, running, jump };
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
  /** With it, the prompt names every kind of lead. A lesson has its own words for that. */
  variant?: string;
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
  const { line, playback, variant = "", version, select, move, remark, bar } = props;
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
