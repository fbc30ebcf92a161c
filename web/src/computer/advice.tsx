import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { go } from "../app/route";
import { t } from "../app/text";
import { call } from "../net/api";
import type { GoodMoveInfo, Hint, MistakeInfo, TableFrame } from "../net/api.gen";
import { Button } from "../ui/Button";
import { Cards, MoveText } from "../ui/Cards";
import { Dialog } from "../ui/Dialog";
import { Fold } from "../ui/fields";
import { Empty } from "../ui/lists";
import { Await, useCall } from "../ui/loading";

/** The hint for the present position, and a function that asks for it or hides it. */
export function useHint({ token: table, version }: TableFrame) {
  const [last, setLast] = useState<Hint | null>(null);
  const hint = last?.version === version ? last : null;
  const toggle = async () => setLast(hint ? null : await call("games/hint", { table }));
  return [hint, toggle] as const;
}

export function HintText({ hint, taken }: { hint: Hint; taken: boolean }) {
  return (
    <>
      <strong>
        <MoveText move={hint.move} taken={taken} />
      </strong>{" "}
      {t(`reason-${hint.reasonCode}`)}
    </>
  );
}

/** What a review says about one move. */
export type Note = MistakeInfo | GoodMoveInfo;

/** The move that a note recommends. */
export const bestMove = (note: Note) => ("better" in note ? note.better : note.played);

function Played({ note }: { note: Note }) {
  return (
    <>
      {t("web-you-played")} <MoveText move={note.played} taken={note.taken} />
    </>
  );
}

function Better({ mistake }: { mistake: MistakeInfo }) {
  return (
    <span>
      <strong>
        {t("web-better")} <MoveText move={mistake.better} taken={mistake.taken} />
      </strong>
      <br />
      {t(`reason-${mistake.reasonCode}`)}
    </span>
  );
}

export function NoteText({ note }: { note: Note }) {
  if ("tempting" in note) {
    return (
      <span>
        <strong>
          <Played note={note} />
        </strong>
        <br />
        {t(`reason-${note.reasonCode}`)}
        <br />
        {t("web-tempting")} <MoveText move={note.tempting} taken={note.taken} />
      </span>
    );
  }
  return (
    <span>
      <Played note={note} />
      <br />
      <Better mistake={note} />
    </span>
  );
}

function ProvedLine({ mistake: { line, flawCode } }: { mistake: MistakeInfo }) {
  if (line.flat().length < 2) return null;
  return (
    <Fold name="line" title={t("line-title", { flaw: flawCode })}>
      {line.map((bout, at) => (
        <p key={at} data-testid="line-bout">
          {bout.map(({ own, move }, place) => (
            <span key={place}>
              {place > 0 && " · "}
              {t(`line-${move.verb}`, { who: own ? "you" : "other" })} <Cards cards={move.cards} />
            </span>
          ))}
        </p>
      ))}
    </Fold>
  );
}

function costText({ missedWin, proved, cost }: MistakeInfo) {
  if (proved) return t(missedWin ? "web-missed-win" : "web-missed-draw");
  return t("web-cost", { percent: Math.round(cost * 100) });
}

interface MistakeProps {
  table: string;
  mistake: MistakeInfo;
  onShow: (note: Note) => void;
}

/** A missed win is offered as a puzzle, so its answer is folded away. */
function Mistake({ table, mistake, onShow }: MistakeProps) {
  const { step } = mistake;
  const solve = async () =>
    go(`/puzzles/${(await call("puzzles/from-game", { table, step })).attempt}`);
  const answer = (
    <>
      <Better mistake={mistake} />
      <ProvedLine mistake={mistake} />
      <Button icon="eye" id="show-mistake" onPress={() => onShow(mistake)}>
        {t("web-show-position")}
      </Button>
    </>
  );
  return (
    <div class="mistake stack">
      <h3>
        {t("web-move-number", { number: step + 1 })}{" "}
        <span class="badge bad">{costText(mistake)}</span>
      </h3>
      <span>
        <Played note={mistake} />
        <br />
        {t(`flaw-${mistake.flawCode}`)}
      </span>
      {mistake.missedWin ? (
        <>
          <Button kind="primary" icon="puzzle" id="missed-win" onPress={solve}>
            {t("web-puzzle-from-game")}
          </Button>
          <Fold name="answer" title={t("web-puzzle-solution")}>
            {answer}
          </Fold>
        </>
      ) : (
        answer
      )}
    </div>
  );
}

interface ReviewProps {
  table: string;
  onShow: (note: Note) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function Review({ table, onShow, onClose, children }: ReviewProps) {
  return (
    <Dialog title={t("web-review")} onClose={onClose}>
      <Await loaded={useCall("games/review", { table })}>
        {({ mistakes, goodMoves }) => (
          <div class="stack" data-testid="mistakes">
            {!mistakes.length && <Empty icon="cup" text={t("web-no-mistakes")} />}
            {mistakes.map((mistake) => (
              <Mistake key={mistake.step} table={table} mistake={mistake} onShow={onShow} />
            ))}
            {goodMoves.map((good) => (
              <div key={good.step} class="mistake stack" data-testid="good-move">
                <h3>
                  {t("web-move-number", { number: good.step + 1 })}{" "}
                  <span class="badge gold">{t("web-well-played")}</span>
                </h3>
                <NoteText note={good} />
                <Button icon="eye" id="show-good-move" onPress={() => onShow(good)}>
                  {t("web-show-position")}
                </Button>
              </div>
            ))}
          </div>
        )}
      </Await>
      {children}
    </Dialog>
  );
}
