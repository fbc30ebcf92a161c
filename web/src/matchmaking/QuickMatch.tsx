import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { backTo, cameByHistory, go, replace } from "../app/route";
import { duration, t } from "../app/text";
import { showError } from "../app/toast";
import { call, type Refusal } from "../net/api";
import type { QueueState, WishInfo } from "../net/api.gen";
import { repeat } from "../net/backoff";
import { allSaved, me, revision } from "../net/session";
import { Button } from "../ui/Button";
import { Fan } from "../ui/Cards";
import { Page, Title } from "../ui/Page";
import { useElapsed } from "../ui/useElapsed";
import { CrowdLines, useCrowd } from "./Crowd";
import { WishForm, wishLine } from "./wishes";

export const RENEW_MS = 8000;
/** Tells this tab from the player's others, which may be searching too. */
const tab = Math.random().toString(36).slice(2);

let nextWish: WishInfo | null = null;

/** Opens the search for other games than the usual ones. */
export function searchFor(wish: WishInfo): void {
  nextWish = wish;
  go("/play");
}

/** Searches for as long as the screen is open. The browser's Back never starts a rated game. */
function useSearch() {
  const [search, setSearch] = useState<QueueState["search"]>(null);
  const [stopped, setStopped] = useState(cameByHistory() ? t("web-search-over") : null);
  const open = useRef(true);
  const everywhere = useRef(false);
  const entering = useRef<Promise<void> | null>(null);
  const wish = useRef(nextWish);
  /** Ticked on the page, and not yet answered by the server. */
  const [ticked, setTicked] = useState<WishInfo | null>(null);
  const show = (answer: QueueState) => {
    if (!open.current) return;
    if (answer.table) return replace(`/t/${answer.table}`);
    wish.current = answer.search?.wanted ?? wish.current;
    setSearch(answer.search);
    setStopped((reason) => (answer.search ? null : (reason ?? t("web-search-over"))));
  };
  const enter = async () => {
    try {
      await allSaved();
      show(await call("queue/enter", { tab, wish: wish.current ?? "usual" }));
    } catch (refusal) {
      setStopped((refusal as Refusal).message);
    }
  };
  /** The queue outlasts a restart, so one renewal that is lost ends nothing. */
  const renew = async () => {
    const answer = await call("queue/renew", { tab });
    show(answer.search ? answer : await call("queue/found"));
  };
  useEffect(() => {
    nextWish = null;
    entering.current = stopped ? null : enter();
    const stop = repeat(() => entering.current && renew(), RENEW_MS);
    const leave = () =>
      entering.current &&
      call("queue/cancel", everywhere.current ? {} : { tab }).catch(() => undefined);
    addEventListener("pagehide", leave);
    return () => {
      open.current = false;
      stop();
      removeEventListener("pagehide", leave);
      entering.current?.then(leave);
    };
  }, []);
  // The search may have been stopped in another tab, or in the chat.
  useSignalEffect(() => {
    if (!revision.value) return;
    entering.current?.then(() => (open.current ? renew() : undefined)).catch(() => undefined);
  });
  const again = () => {
    entering.current = enter();
    return entering.current;
  };
  /** One after another, so that the last is the one kept. */
  const change = (next: WishInfo) => {
    setTicked(next);
    entering.current = Promise.resolve(entering.current)
      .then(() => call("queue/enter", { tab, wish: next, remember: true }))
      .then(show, showError)
      .finally(() => setTicked((shown) => (shown === next ? null : shown)));
  };
  /** Unlike leaving the screen, it also ends the search in other tabs and in the chat. */
  const cancel = () => {
    everywhere.current = true;
    backTo("/");
  };
  return { search, ticked, stopped, again, change, cancel };
}

export function QuickMatch() {
  const { search, ticked, stopped, again, change, cancel } = useSearch();
  const crowd = useCrowd();
  const waited = (search?.waited ?? 0) + useElapsed(search);
  const playing = me().tables.filter((table) => table.status === "playing");
  const before = useRef(playing.map((table) => table.token));
  const found = playing.find((table) => !before.current.includes(table.token));
  useEffect(() => found && replace(`/t/${found.token}`), [found?.token]);
  const playComputer = async () => {
    const { table } = await call("queue/computer", { meanwhile: true });
    replace(`/t/${table}`);
  };
  const offer = search && waited >= search.computerAfter;
  const about = offer ? "web-search-offer" : "web-search-about";
  return (
    <Page>
      <section class="hero search stack">
        <Fan cards={["7C", "QH", "KS"]} animated={!stopped} />
        <Title text={t(stopped ? "web-play-now" : "web-searching")} />
        {search && !stopped && (
          <p data-testid="searching">
            {wishLine(search.wanted)} <span role="timer">{duration(waited)}</span>
          </p>
        )}
        <p role="status">{stopped ?? t(search?.awaitsAnswer ? "web-search-asking" : about)}</p>
        {crowd && crowd.waiting + crowd.playing > 0 && <CrowdLines crowd={crowd} />}
        <div class="buttons">
          {stopped && (
            <Button kind="gold" icon="again" id="again" onPress={again}>
              {t("web-search-again")}
            </Button>
          )}
          {offer && !stopped && (
            <Button kind="gold" icon="robot" id="offer" onPress={playComputer}>
              {t("web-computer")}
            </Button>
          )}
          <Button id="cancel" onPress={cancel}>
            {t("web-cancel")}
          </Button>
        </div>
      </section>
      {search && !stopped && (
        <WishForm
          wish={ticked ?? search.wanted}
          seatChoices={search.seatChoices}
          onChange={change}
        />
      )}
    </Page>
  );
}
