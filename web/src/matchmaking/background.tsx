/** A search that goes on during a game against the computer, and an alert that has come. */

import { useEffect, useRef, useState } from "preact/hooks";
import { go } from "../app/route";
import { sound, vibrate } from "../app/settings";
import { isHidden } from "../app/telegram";
import { duration, t } from "../app/text";
import { showToast } from "../app/toast";
import { call } from "../net/api";
import type { QuestionInfo } from "../net/api.gen";
import { repeat } from "../net/backoff";
import { me } from "../net/session";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { useElapsed } from "../ui/useElapsed";
import { RENEW_MS, searchFor } from "./QuickMatch";
import { only, wishLine } from "./wishes";

/** Whoever was looking has gone by then. */
const NEWS_MS = 180_000;

function useChime(on: boolean): void {
  useEffect(() => {
    if (!on) return;
    sound("turn");
    vibrate("turn");
  }, [on]);
}

/** Keeps the search alive while the page is in sight, and says what has become of it. */
export function useBackgroundSearch(): void {
  const { search, alert } = me();
  const question = search?.question;
  const state = question ? (question.accepted ? "accepted" : "asked") : search ? "looking" : null;
  const before = useRef(state);
  useChime(state === "asked");
  useChime(Boolean(alert?.found));
  useEffect(() => {
    if (!alert?.found) return;
    const timer = setTimeout(() => call("alert/withdraw").catch(() => undefined), NEWS_MS);
    return () => clearTimeout(timer);
  }, [Boolean(alert?.found)]);
  useEffect(() => {
    if (!search) return;
    const renew = () => isHidden() || call("queue/renew");
    return repeat(renew, RENEW_MS, renew());
  }, [Boolean(search)]);
  useEffect(() => {
    const was = before.current;
    before.current = state;
    if (!was) return;
    if (state === "looking") showToast(t("web-search-missed"));
    if (state) return;
    call("queue/found").then(
      ({ table, search: resumed }) => {
        if (table && was === "accepted") go(`/t/${table}`);
        else if (!table && !resumed) showToast(t("web-search-over"));
      },
      () => undefined,
    );
  }, [state]);
}

/** No sheet, which would come up under a finger that was aimed at a card. */
function Question({ question }: { question: QuestionInfo }) {
  const left = question.secondsLeft - useElapsed(question);
  const accept = async () => {
    const { table } = await call("queue/accept");
    if (table) go(`/t/${table}`);
  };
  return (
    <div class="notice urgent question" data-testid="question">
      <strong>
        {t("web-search-found")} · {wishLine(only(question.game))}
      </strong>
      <p>{t(question.accepted ? "web-search-accepted" : "web-search-question")}</p>
      <div class="buttons">
        <Button id="stay" onPress={() => call("queue/cancel")}>
          {t("web-search-stay")}
        </Button>
        {!question.accepted && (
          <Button kind="primary" id="switch" onPress={accept}>
            {t("web-search-accept")} <span role="timer">{duration(left)}</span>
          </Button>
        )}
      </div>
    </div>
  );
}

export function SearchNotices() {
  const { search, alert } = me();
  if (search?.question) return <Question question={search.question} />;
  if (!alert?.found) return null;
  const wish = only(alert.found);
  return (
    <div class="notice urgent question" data-testid="alert-news">
      <strong>{t("web-alert-news", { games: wishLine(wish) })}</strong>
      <div class="buttons">
        <Button id="dismiss-alert" onPress={() => call("alert/withdraw")}>
          {t("web-close")}
        </Button>
        <Button kind="primary" id="answer-alert" onPress={() => searchFor(wish)}>
          {t("web-search-accept")}
        </Button>
      </div>
    </div>
  );
}

/** For a game's top bar. */
export function SearchIndicator() {
  const [open, setOpen] = useState(false);
  if (!me().search) return null;
  const title = t("web-searching");
  return (
    <>
      <IconButton icon="search" id="background" label={title} onPress={() => setOpen(true)} />
      {open && (
        <Confirm
          title={title}
          text={t("web-search-background")}
          action={t("web-search-end")}
          onConfirm={() => call("queue/cancel")}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
