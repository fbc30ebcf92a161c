import { useEffect, useState } from "preact/hooks";
import { cameFrom, replace } from "../app/route";
import { vibrate } from "../app/settings";
import { useTapPause } from "../app/tapGuard";
import { dotted, t } from "../app/text";
import { call, Refusal } from "../net/api";
import type { PuzzleInfo } from "../net/api.gen";
import { TopBar } from "../play/PlayerTable";
import { SetTable, usePlayback } from "../play/SetTable";
import { variantName } from "../tables/options";
import { TableLoading, TableUnavailable } from "../tables/TableScreen";
import { IconButton, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { type Loaded, useCall } from "../ui/loading";
import { Outcome, points } from "./Outcome";

function detailOf({ kind, variant, difficulty, progress }: PuzzleInfo): string {
  return dotted(
    variantName(variant),
    t(`web-puzzle-${difficulty}`),
    kind === "endless" && `⭐ ${points(progress)}`,
    kind === "daily" && progress.streak > 0 && `🔥 ${progress.streak}`,
  );
}

function Board({ opened }: { opened: PuzzleInfo }) {
  const [puzzle, setPuzzle] = useState(opened);
  const [givingUp, setGivingUp] = useState(false);
  const { attempt, version, kind, stage, line } = puzzle;
  const playback = usePlayback(line);
  const here = { attempt, version };
  /** If the puzzle has gone on in the chat or on another page, this one catches up. */
  const inStep = <Answer,>(asked: Promise<Answer>) =>
    asked.catch(async (refusal) => {
      if (refusal instanceof Refusal && refusal.code === "refused-puzzle-changed")
        setPuzzle(await call("puzzles/open", { attempt }));
      throw refusal;
    });
  const change = async (asked: Promise<PuzzleInfo>) => setPuzzle(await inStep(asked));
  const stopped = stage !== "playing" && !(stage === "solved" && playback.running);
  useTapPause(".actions", stopped);
  useEffect(() => {
    if (puzzle !== opened && stage !== "playing" && stage !== "shown")
      vibrate(stage === "solved" ? "success" : "error");
  }, [stage]);
  const retry = () => change(call("puzzles/retry", here));
  const endsStreak = kind === "daily" && puzzle.progress.streak > 0 && !puzzle.progress.solvedToday;
  return (
    <main class="game" data-testid="puzzle-screen" data-stage={stage} data-version={version}>
      <TopBar
        title={t("web-puzzle-title", { kind })}
        detail={detailOf(puzzle)}
        back={(kind === "review" && cameFrom()) || "/"}
      >
        {kind === "daily" && !puzzle.share && (
          <LinkButton
            kind="quiet"
            icon="puzzle"
            id="puzzles"
            label={t("web-puzzle-more")}
            to="/puzzles"
          />
        )}
        {puzzle.maySeeSolution && (
          <IconButton
            icon="flag"
            id="solution"
            label={t("web-puzzle-solution")}
            onPress={() => setGivingUp(true)}
          />
        )}
      </TopBar>
      <SetTable
        line={line}
        playback={playback}
        variant={puzzle.variant}
        version={version}
        select={(cards, covers) => inStep(call("puzzles/select", { ...here, cards, covers }))}
        move={(move) => change(call("puzzles/move", { ...here, move }))}
        remark={puzzle.rightMoves ? t("web-puzzle-right") : undefined}
        note={stage === "playing" && !puzzle.rightMoves && <p>{t("web-puzzle-task")}</p>}
        bar={stopped && <Outcome puzzle={puzzle} playback={playback} onRetry={retry} />}
      />
      {givingUp && (
        <Confirm
          title={t("web-puzzle-solution")}
          text={t(endsStreak ? "web-puzzle-solution-ends-streak" : "web-puzzle-solution-ends")}
          action={t("web-puzzle-shown")}
          onConfirm={() => change(call("puzzles/solution", here))}
          onClose={() => setGivingUp(false)}
        />
      )}
    </main>
  );
}

function Opening({ loaded: { answer, error } }: { loaded: Loaded<PuzzleInfo> }) {
  // An answer that is asked for anew, as in another language, may be further on.
  if (answer) return <Board key={`${answer.attempt}:${answer.version}`} opened={answer} />;
  if (!error) return <TableLoading />;
  return <TableUnavailable title={t("web-puzzle-title", { kind: "" })} reason={error.message} />;
}

export const DailyPuzzle = () => <Opening loaded={useCall("puzzles/daily")} />;

/** It takes the attempt's own address, so that a reload after the first try stays with it. */
export function NextPuzzle() {
  const loaded = useCall("puzzles/next");
  const attempt = loaded.answer?.attempt;
  useEffect(() => {
    if (attempt) replace(`/puzzles/${attempt}`);
  }, [attempt]);
  return <Opening loaded={{ ...loaded, answer: null }} />;
}

export function PuzzleAttempt({ token }: { token: string }) {
  const attempt = /^\d{1,15}$/.test(token) ? Number(token) : 0;
  return <Opening loaded={useCall("puzzles/open", { attempt })} />;
}
