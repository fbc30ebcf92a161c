import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isHidden } from "../app/telegram";
import { language, t } from "../app/text";
import { type AnswerOf, type CallName, call, type Refusal, type RequestOf } from "../net/api";
import { repeat } from "../net/backoff";
import { revision } from "../net/session";
import { online } from "../net/socket";
import { Button, LinkButton } from "./Button";

export interface Loaded<Answer> {
  answer: Answer | null;
  error: Refusal | null;
  reload: () => void;
}

/** The calls that only read, and whose answers show names or the player's own facts. */
const FOLLOWED = /^(profile|leaders.*|games\/(history|steps)|\w+\/(list|show))$/;

/** The answer to a call, which stays while the next one loads. With `everyMs` it is kept fresh. */
export function useCall<Name extends CallName>(
  name: Name,
  body?: RequestOf<Name>,
  everyMs = 0,
): Loaded<AnswerOf<Name>> {
  const [answer, setAnswer] = useState<AnswerOf<Name> | null>(null);
  const [error, setError] = useState<Refusal | null>(null);
  const [round, setRound] = useState(0);
  const question = JSON.stringify(body ?? {});
  const followed = FOLLOWED.test(name) && revision.value;
  const answered = useRef("");
  useEffect(() => {
    let wanted = true;
    const load = async () => {
      const fresh = await call(name, JSON.parse(question));
      if (!wanted) return;
      answered.current = name + question;
      setAnswer(fresh);
      setError(null);
    };
    const first = load();
    first.catch((refusal: Refusal) => {
      // What is showing is better than news of a fault that will pass.
      const keep = answered.current === name + question && !refusal.final;
      if (wanted && !keep) setError(refusal);
    });
    const stop = everyMs ? repeat(() => isHidden() || load(), everyMs, first) : undefined;
    return () => {
      wanted = false;
      stop?.();
    };
  }, [name, question, everyMs, round, language.value, followed]);
  const reload = () => setRound((last) => last + 1);
  useEffect(() => {
    if (online.value && error && !error.final) reload();
  }, [online.value]);
  return { answer, error, reload };
}

export function Spinner() {
  return (
    <p class="spinner" role="status">
      <span class="visually-hidden">{t("web-loading")}</span>
    </p>
  );
}

interface AwaitProps<Answer> {
  loaded: Loaded<Answer>;
  children: (answer: Answer) => ComponentChildren;
}

export function Await<Answer>({ loaded, children }: AwaitProps<Answer>) {
  if (loaded.error) {
    return (
      <div class="empty">
        <p role="alert">{loaded.error.message}</p>
        {loaded.error.final ? (
          <LinkButton back to="/" id="home">
            {t("web-home")}
          </LinkButton>
        ) : (
          <Button icon="again" id="retry" onPress={loaded.reload}>
            {t("web-retry")}
          </Button>
        )}
      </div>
    );
  }
  return loaded.answer === null ? <Spinner /> : children(loaded.answer);
}
