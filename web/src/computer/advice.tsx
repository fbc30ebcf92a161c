import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/text";
import { call } from "../net/api";
import type { Hint, MistakeInfo, TableFrame } from "../net/api.gen";
import { Button } from "../ui/Button";
import { MoveText } from "../ui/Cards";
import { Dialog } from "../ui/Dialog";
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

export function MistakeText({ mistake }: { mistake: MistakeInfo }) {
  return (
    <span>
      {t("web-you-played")} <MoveText move={mistake.played} taken={mistake.taken} />
      <br />
      <strong>
        {t("web-better")} <MoveText move={mistake.better} taken={mistake.taken} />
      </strong>
      <br />
      {t(`reason-${mistake.reasonCode}`)}
    </span>
  );
}

interface ReviewProps {
  table: string;
  onShow: (mistake: MistakeInfo) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function Review({ table, onShow, onClose, children }: ReviewProps) {
  return (
    <Dialog title={t("web-review")} onClose={onClose}>
      <Await loaded={useCall("games/review", { table })}>
        {({ mistakes }) => (
          <div class="stack" data-testid="mistakes">
            {!mistakes.length && <Empty icon="cup" text={t("web-no-mistakes")} />}
            {mistakes.map((mistake) => (
              <div key={mistake.step} class="mistake stack">
                <h3>
                  {t("web-move-number", { number: mistake.step + 1 })}{" "}
                  <span class="badge bad">
                    {mistake.missedWin
                      ? t("web-missed-win")
                      : t("web-cost", { percent: Math.round(mistake.cost * 100) })}
                  </span>
                </h3>
                <MistakeText mistake={mistake} />
                <Button icon="eye" id="show-mistake" onPress={() => onShow(mistake)}>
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
