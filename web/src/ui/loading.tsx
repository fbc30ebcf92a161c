import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../app/text";
import { call } from "../net/api";
import { Button } from "./Button";

export interface Loaded<Answer> {
  answer: Answer | null;
  error: string | null;
  reload: () => void;
}

/** The answer to a call, which stays while the next one loads. With `everyMs` it is kept fresh. */
export function useCall<Answer>(name: string, body: object = {}, everyMs = 0): Loaded<Answer> {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [round, setRound] = useState(0);
  const question = JSON.stringify(body);
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = async (again: boolean) => {
      try {
        if (again && document.hidden) return;
        const fresh = await call<Answer>(name, JSON.parse(question));
        if (!wanted) return;
        setAnswer(fresh);
        setError(null);
      } catch (refusal) {
        if (wanted && !again) setError((refusal as Error).message);
      } finally {
        if (wanted && everyMs) timer = setTimeout(load, everyMs, true);
      }
    };
    load(false);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name, question, everyMs, round, language.value]);
  return { answer, error, reload: () => setRound((last) => last + 1) };
}

export function Spinner() {
  return (
    <p class="spinner" role="status">
      <span class="unseen">{t("web-loading")}</span>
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
        <p role="alert">{loaded.error}</p>
        <Button icon="again" onPress={loaded.reload}>
          {t("web-retry")}
        </Button>
      </div>
    );
  }
  return loaded.answer === null ? <Spinner /> : children(loaded.answer);
}

/** The seconds since `anchor` last changed, drawn anew every second. */
export function useElapsed(anchor: unknown): number {
  const [tick, setTick] = useState({ anchor, seconds: 0 });
  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(
      () => setTick({ anchor, seconds: Math.round((Date.now() - since) / 1000) }),
      1000,
    );
    return () => clearInterval(timer);
  }, [anchor]);
  return tick.anchor === anchor ? tick.seconds : 0;
}
