import { useState } from "preact/hooks";
import { replace } from "../app/route";
import { canShare, copy, linkTo, share } from "../app/sharing";
import { dotted, t } from "../app/text";
import type { PuzzleInfo, PuzzleProgressInfo } from "../net/api.gen";
import { type Playback, StepCaption } from "../play/SetTable";
import { pointsOf } from "../ratings/Stats";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { RatingGain } from "../ui/lists";
import "./puzzles.css";

export const points = ({ rating, provisional }: PuzzleProgressInfo) =>
  pointsOf({ points: rating, provisional });

function Figures({ puzzle: { kind, stage, progress, gain, nextDayIn } }: { puzzle: PuzzleInfo }) {
  if (gain !== null) {
    return (
      <p class="note" data-testid="puzzle-rating">
        {t("web-puzzle-rating")}: <strong>{points(progress)}</strong>{" "}
        <RatingGain change={{ before: progress.rating - gain, after: progress.rating }} />
      </p>
    );
  }
  if (kind !== "daily" || (stage !== "solved" && stage !== "shown")) return null;
  const { solvedToday, streak, bestStreak } = progress;
  return (
    <p class="note" data-testid="puzzle-streak">
      {dotted(
        solvedToday && `🔥 ${t("web-puzzle-streak", { count: streak })}`,
        solvedToday && bestStreak > streak && t("web-puzzle-best-streak", { count: bestStreak }),
        !!nextDayIn && t("web-puzzle-next-day", { hours: Math.ceil(nextDayIn / 3600) }),
      )}
    </p>
  );
}

/** Where there is nothing to share with, the result is copied, and shown if even that fails. */
function ShareButton({ text }: { text: string }) {
  const [shown, setShown] = useState(false);
  const whole = `${text}\n${linkTo("/puzzle")}`;
  const send = async () => {
    if (canShare()) await share(text, linkTo("/puzzle"), "m_puzzle");
    else setShown(!(await copy(whole, t("web-puzzle-copied"))));
  };
  return (
    <>
      <Button icon="send" id="share" onPress={send}>
        {t("web-puzzle-share")}
      </Button>
      {shown && (
        <Dialog title={t("web-puzzle-share")} onClose={() => setShown(false)}>
          <p class="shared-result">{whole}</p>
        </Dialog>
      )}
    </>
  );
}

interface OutcomeProps {
  puzzle: PuzzleInfo;
  playback: Playback;
  onRetry: () => unknown;
}

/** The bar after a wrong move or at the end. It covers no card, so the line can be gone through. */
export function Outcome({ puzzle, playback: { at, jump }, onRetry }: OutcomeProps) {
  const { kind, stage, line } = puzzle;
  const wrong = stage === "draws" || stage === "loses";
  const step = (icon: "back" | "next", to: number) => (
    <Button
      repeatable
      icon={icon}
      id={`step-${icon}`}
      label={t(`web-step-to-${icon}`)}
      disabled={to < 0 || to >= line.steps.length}
      onPress={() => jump(to)}
    />
  );
  return (
    <div class="actions outcome" data-testid="outcome" data-stage={stage} data-step={at}>
      <div role="alert">
        <h2>{t(`web-puzzle-${stage}`, { tries: puzzle.misses + 1 })}</h2>
        <Figures puzzle={puzzle} />
      </div>
      <div class="outcome-steps">
        {step("back", at - 1)}
        <p class="prompt" role="status">
          {at ? <StepCaption line={line} at={at} /> : t("web-puzzle-start")}
        </p>
        {step("next", at + 1)}
      </div>
      <div class="moves">
        {puzzle.share && <ShareButton text={puzzle.share} />}
        {wrong && (
          <Button kind="primary" icon="again" id="retry" onPress={onRetry}>
            {t("web-puzzle-retry")}
          </Button>
        )}
        {(!wrong || kind === "endless") && (
          <Button
            kind={wrong ? undefined : "primary"}
            id="next-puzzle"
            onPress={() => replace("/puzzles")}
          >
            {t(kind === "endless" ? "web-puzzle-next" : "web-puzzle-more")}
          </Button>
        )}
      </div>
    </div>
  );
}
