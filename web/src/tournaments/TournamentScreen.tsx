import { useState } from "preact/hooks";
import { useVisitState } from "../app/route";
import { telegram } from "../app/telegram";
import { t } from "../app/text";
import { showError } from "../app/toast";
import { type CallName, call, type RequestOf } from "../net/api";
import type { TournamentDetails } from "../net/api.gen";
import { me } from "../net/session";
import { SetupFacts, TableRow } from "../tables/options";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { ListPanel } from "../ui/lists";
import { Await } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { NextStep, Progress, titleOf, useTournament } from "./Progress";
import { Bracket, Podium, Standings } from "./Standings";

type Act = <Name extends CallName>(
  name: Name,
  more?: Omit<RequestOf<Name>, "tournament">,
) => Promise<unknown>;

function Actions({ tournament, act }: { tournament: TournamentDetails; act: Act }) {
  const [leaving, setLeaving] = useState(false);
  const { stage, part, next } = tournament;
  const enter = () => {
    // The bot calls an entrant who has closed the page to their table.
    telegram.value?.askToWrite();
    return act("tournaments/enter");
  };
  const running = stage === "running";
  const inPlay = running && part !== null && part !== "withdrawn" && next?.step !== "eliminated";
  return (
    <div class="buttons">
      {next?.table && (
        <LinkButton to={`/t/${next.table}`} kind="gold" icon="cards">
          {t("web-to-table")}
        </LinkButton>
      )}
      {part !== "active" && (tournament.takesEntries || inPlay) && (
        <Button kind="gold" icon="cup" id="enter" onPress={enter}>
          {t(part ? "web-resume" : "web-enter")}
        </Button>
      )}
      {inPlay && part === "active" && tournament.format !== "knockout" && (
        <Button id="pause" onPress={() => act("tournaments/pause")}>
          {t("web-pause")}
        </Button>
      )}
      {(inPlay || (part && stage === "open")) && (
        <Button
          id="withdraw"
          onPress={() => (running ? setLeaving(true) : act("tournaments/withdraw"))}
        >
          {t("web-withdraw-entry")}
        </Button>
      )}
      {leaving && (
        <Confirm
          title={t("web-withdraw-entry")}
          text={t("web-withdraw-warning", { format: tournament.format })}
          action={t("web-withdraw-entry")}
          onConfirm={() => act("tournaments/withdraw")}
          onClose={() => setLeaving(false)}
        />
      )}
    </div>
  );
}

function About({ tournament, act }: { tournament: TournamentDetails; act: Act }) {
  const { format, minutes, rounds, games, setup, subscribed } = tournament;
  return (
    <Panel title={t("web-how-it-works")}>
      <p>{t(`web-about-${format}`, { minutes, rounds, games, seats: Number(setup.seats) })}</p>
      {format === "swiss" && tournament.stage === "open" && rounds < tournament.mostRounds && (
        <p>{t("web-more-rounds", { rounds: tournament.mostRounds })}</p>
      )}
      <SetupFacts setup={setup} />
      {subscribed !== null && !me().guest && (
        <Switch
          name="subscribe"
          label={t("web-subscribe")}
          on={subscribed}
          onChange={(wanted) => {
            if (wanted) telegram.value?.askToWrite();
            act("tournaments/subscribe", { wanted }).catch(showError);
          }}
        />
      )}
    </Panel>
  );
}

export function TournamentScreen({ token }: { token: string }) {
  const [page, setPage] = useVisitState("page", 0);
  const loaded = useTournament(token, page);
  const act: Act = (name, more) =>
    call<CallName>(name, { tournament: token, ...more }).then(loaded.reload);
  const title = loaded.answer ? titleOf(loaded.answer) : t("web-tournaments");
  return (
    <Page title={title} back="/tournaments" wide>
      <Await loaded={loaded}>
        {(tournament) => (
          <>
            <section class="hero compact stack">
              {tournament.group && <bdi>{tournament.group}</bdi>}
              <h2>
                <Progress tournament={tournament} />
              </h2>
              {tournament.podium.length > 0 && <Podium entrants={tournament.podium} />}
              <NextStep tournament={tournament} />
              <Actions tournament={tournament} act={act} />
            </section>
            {tournament.bracket.length > 0 && (
              <Panel title={t("web-bracket")}>
                <Bracket tournament={tournament} />
              </Panel>
            )}
            <div class="columns">
              <Standings tournament={tournament} onPage={setPage} />
              <div class="stack">
                <ListPanel title={t("web-watch-games")}>
                  {tournament.tables.map((table) => (
                    <TableRow key={table.token} table={table} />
                  ))}
                </ListPanel>
                <About tournament={tournament} act={act} />
              </div>
            </div>
          </>
        )}
      </Await>
    </Page>
  );
}
