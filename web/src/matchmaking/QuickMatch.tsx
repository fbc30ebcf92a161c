import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { backTo, cameByHistory, replace } from "../app/route";
import { duration, t } from "../app/text";
import { call, type Refusal } from "../net/api";
import type { QueueState } from "../net/api.gen";
import { allSaved, me, revision } from "../net/session";
import { variantLabel } from "../tables/options";
import { Button } from "../ui/Button";
import { Fan } from "../ui/Cards";
import { Page, Title } from "../ui/Page";
import { useElapsed } from "../ui/useElapsed";

const RENEW_MS = 8000;
/** Tells this tab from the player's others, which may be searching too. */
const tab = Math.random().toString(36).slice(2);

/** Searches for as long as the screen is open. The browser's Back never starts a rated game. */
function useSearch() {
  const [search, setSearch] = useState<QueueState["search"]>(null);
  const [stopped, setStopped] = useState(cameByHistory() ? t("web-search-over") : null);
  const open = useRef(true);
  const everywhere = useRef(false);
  const entering = useRef<Promise<void> | null>(null);
  const step = async (name: "enter" | "renew") => {
    try {
      if (name === "enter") await allSaved();
      const answer = await call(`queue/${name}`, { tab });
      if (!open.current) return;
      if (answer.table) return replace(`/t/${answer.table}`);
      setSearch(answer.search);
      setStopped((reason) => (answer.search ? null : (reason ?? t("web-search-over"))));
    } catch (refusal) {
      // The queue outlasts a restart, so one renewal that is lost ends nothing.
      if (name === "enter") setStopped((refusal as Refusal).message);
    }
  };
  useEffect(() => {
    entering.current = stopped ? null : step("enter");
    const timer = setInterval(() => entering.current && step("renew"), RENEW_MS);
    const leave = () =>
      entering.current &&
      call("queue/cancel", everywhere.current ? {} : { tab }).catch(() => undefined);
    addEventListener("pagehide", leave);
    return () => {
      open.current = false;
      clearInterval(timer);
      removeEventListener("pagehide", leave);
      entering.current?.then(leave);
    };
  }, []);
  // The search may have been stopped in another tab, or in the chat.
  useSignalEffect(() => {
    if (revision.value) entering.current?.then(() => (open.current ? step("renew") : undefined));
  });
  const again = () => {
    entering.current = step("enter");
    return entering.current;
  };
  /** Unlike leaving the screen, it also ends the search in other tabs and in the chat. */
  const cancel = () => {
    everywhere.current = true;
    backTo("/");
  };
  return { search, stopped, again, cancel };
}

export function QuickMatch() {
  const { search, stopped, again, cancel } = useSearch();
  const waited = (search?.waited ?? 0) + useElapsed(search);
  const playing = me().tables.filter((table) => table.status === "playing");
  const before = useRef(playing.map((table) => table.token));
  const found = playing.find((table) => !before.current.includes(table.token));
  useEffect(() => found && replace(`/t/${found.token}`), [found?.token]);
  const offer = search && waited >= search.computerAfter;
  return (
    <Page>
      <section class="hero search stack">
        <Fan cards={["7C", "QH", "KS"]} animated={!stopped} />
        <Title text={t(stopped ? "web-play-now" : "web-searching")} />
        {search && !stopped && (
          <p data-testid="searching">
            {variantLabel(search.variant)} · <span role="timer">{duration(waited)}</span>
          </p>
        )}
        <p role="status">{stopped ?? t(offer ? "web-search-offer" : "web-search-about")}</p>
        <div class="buttons">
          {stopped && (
            <Button kind="gold" icon="again" id="again" onPress={again}>
              {t("web-search-again")}
            </Button>
          )}
          {offer && !stopped && (
            <Button kind="gold" icon="robot" id="offer" onPress={() => call("queue/computer")}>
              {t("web-computer")}
            </Button>
          )}
          <Button id="cancel" onPress={cancel}>
            {t("web-cancel")}
          </Button>
        </div>
      </section>
    </Page>
  );
}
