import { useState } from "preact/hooks";
import { t } from "../app/text";
import { call } from "../net/api";
import type { Hint, TableFrame } from "../net/api.gen";
import { MoveText } from "../ui/Cards";

/** The hint for the present position, and a function that asks for it or hides it. */
export function useHint({ token: table, version }: TableFrame) {
  const [last, setLast] = useState<Hint | null>(null);
  const hint = last?.version === version ? last : null;
  const toggle = async () => setLast(hint ? null : await call("games/hint", { table }));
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
