import { useEffect, useRef, useState } from "preact/hooks";
import { replace } from "../app/route";
import { duration, t } from "../app/text";
import { call, type Refusal } from "../net/api";
import { me } from "../net/session";
import { Button, LinkButton } from "../ui/Button";
import { Fan } from "../ui/Fan";
import { useElapsed } from "../ui/loading";
import { Page, Title } from "../ui/Page";
import { variantName } from "../ui/setup";

const RENEW_MS = 8000;

interface Answer {
  table: string | null;
  search: { variant: string; waited: number; computerAfter: number } | null;
}

/** Searches for as long as the screen is open. */
function useSearch() {
  const [search, setSearch] = useState<Answer["search"]>(null);
  const [stopped, setStopped] = useState<string | null>(null);
  const open = useRef(true);
  const step = async (name: "enter" | "renew") => {
    try {
      const answer = await call<Answer>(`queue/${name}`);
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
    const entering = step("enter");
    const timer = setInterval(step, RENEW_MS, "renew");
    const cancel = () => call("queue/cancel").catch(() => undefined);
    addEventListener("pagehide", cancel);
    return () => {
      open.current = false;
      clearInterval(timer);
      removeEventListener("pagehide", cancel);
      entering.then(cancel);
    };
  }, []);
  return { search, stopped, again: () => step("enter") };
}

export function QuickMatch() {
  const { search, stopped, again } = useSearch();
  const waited = (search?.waited ?? 0) + useElapsed(search);
  const playing = me().tables.filter((table) => table.status === "playing");
  const before = useRef(playing.map((table) => table.token));
  const found = playing.find((table) => !before.current.includes(table.token));
  useEffect(() => found && replace(`/t/${found.token}`), [found?.token]);
  const offer = search && waited >= search.computerAfter;
  return (
    <Page>
      <section class="hero search stack">
        <Fan cards={["7C", "QH", "KS"]} restless={!stopped} />
        <Title text={t(stopped ? "web-play-now" : "web-searching")} />
        {search && !stopped && (
          <p data-testid="searching">
            {variantName(search.variant)} · <span role="timer">{duration(waited)}</span>
          </p>
        )}
        <p role="status">{stopped ?? t(offer ? "web-search-offer" : "web-search-about")}</p>
        <div class="buttons">
          {stopped && (
            <Button kind="gold" icon="again" onPress={again}>
              {t("web-search-again")}
            </Button>
          )}
          {offer && !stopped && (
            <Button kind="gold" icon="robot" id="offer" onPress={() => call("queue/computer")}>
              {t("web-computer")}
            </Button>
          )}
          <LinkButton to="/" id="cancel">
            {t("web-cancel")}
          </LinkButton>
        </div>
      </section>
    </Page>
  );
}
