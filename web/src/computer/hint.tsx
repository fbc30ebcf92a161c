import { useState } from "preact/hooks";
import { t } from "../app/text";
import { call } from "../net/api";
import type { Move, TableFrame } from "../net/shapes";
import { MoveText } from "../ui/Cards";

export interface Hint {
  move: Move;
  reasonCode: string;
  version: number;
}

/** The hint for the present position, and a function that asks for it or hides it. */
export function useHint({ token: table, version }: TableFrame) {
  const [last, setLast] = useState<Hint | null>(null);
  const hint = last?.version === version ? last : null;
  const toggle = async () => setLast(hint ? null : await call<Hint>("games/hint", { table }));
  return [hint, toggle] as const;
}

export function HintText({ hint }: { hint: Hint }) {
  return (
    <>
      <strong>
        <MoveText move={hint.move} />
      </strong>{" "}
      {t(`reason-${hint.reasonCode}`)}
    </>
  );
}
