/** One lesson, on the card table. */

import { useState } from "preact/hooks";
import { replace } from "../app/route";
import { t } from "../app/text";
import { call } from "../net/api";
import type { Lesson, LessonState } from "../net/api.gen";
import { TopBar } from "../play/PlayerTable";
import { SetTable, usePlayback } from "../play/SetTable";
import { TableUnavailable } from "../tables/TableScreen";
import { Button } from "../ui/Button";
import { Await, useCall } from "../ui/loading";
import "./lessons.css";

export function LessonScreen({ token }: { token: string }) {
  const lesson = token as Lesson;
  const loaded = useCall("lessons/position", { lesson });
  if (loaded.error?.final)
    return <TableUnavailable title={t("web-learn")} reason={t("web-bad-link")} />;
  return <Await loaded={loaded}>{(start) => <LessonTable lesson={lesson} start={start} />}</Await>;
}

function LessonTable({ lesson, start }: { lesson: Lesson; start: LessonState }) {
  const [{ state, version }, setShown] = useState({ state: start, version: 0 });
  /** Why the last card or move would not do. It stays, since a toast is too quick to learn from. */
  const [tip, setTip] = useState<string | null>(null);
  const playback = usePlayback(state.line);
  const place = { lesson, path: state.path };
  const settled = playback.at === state.line.steps.length - 1;
  const next = state.upcoming ? `/learn/${state.upcoming}` : "/learn";
  return (
    <main class="game lesson">
      <TopBar
        title={state.title}
        detail={t("web-lesson-number", { number: state.number, count: state.count })}
        back="/learn"
      >
        {null}
      </TopBar>
      <div class="lesson-text" role="status">
        <p data-testid="task">{settled && state.text}</p>
        {tip && (
          <p class="tip" data-testid="tip">
            💡 {tip}
          </p>
        )}
      </div>
      <SetTable
        line={state.line}
        playback={playback}
        version={version}
        select={async (cards, covers) => {
          const answer = await call("lessons/select", { ...place, cards, covers });
          setTip(answer.fault);
          return { ...answer, fault: null };
        }}
        move={async (move) => {
          const answer = await call("lessons/move", { ...place, move });
          setTip(answer.miss);
          setShown({ state: answer, version: version + 1 });
        }}
        bar={
          state.done &&
          settled && (
            <div class="actions to-move">
              <div class="moves">
                <Button kind="primary" id="next-lesson" onPress={() => replace(next)}>
                  {t(state.upcoming ? "web-lessons-next" : "web-lessons-play")}
                </Button>
              </div>
            </div>
          )
        }
      />
    </main>
  );
}
