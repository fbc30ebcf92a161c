import { useState } from "preact/hooks";
import { telegram } from "../app/telegram";
import { t } from "../app/text";
import { complain } from "../app/toast";
import { useKept } from "../app/useVisitState";
import { call } from "../net/api";
import { me } from "../net/session";
import { SetupFacts, TableRow } from "../tables/options";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Await } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { Bracket } from "./Bracket";
import { NextStep, Progress, titleOf } from "./Progress";
import { Podium, Standings } from "./Standings";
import { type Board, useBoard } from "./useBoard";

type Act = (name: string, more?: object) => Promise<void>;

function Actions({ board, act }: { board: Board; act: Act }) {
  const [leaving, setLeaving] = useState(false);
  const { stage, part, next } = board;
  const enter = () => {
    // The bot calls an entrant who has closed the page to their table.
    telegram.value?.askToWrite();
    return act("enter");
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
      {part !== "active" && (board.takesEntries || inPlay) && (
        <Button kind="gold" icon="cup" id="enter" onPress={enter}>
          {t(part ? "web-resume" : "web-enter")}
        </Button>
      )}
      {inPlay && part === "active" && board.format !== "knockout" && (
        <Button id="pause" onPress={() => act("pause")}>
          {t("web-pause")}
        </Button>
      )}
      {(inPlay || (part && stage === "open")) && (
        <Button id="withdraw" onPress={() => (running ? setLeaving(true) : act("withdraw"))}>
          {t("web-withdraw-entry")}
        </Button>
      )}
      {leaving && (
        <Confirm
          title={t("web-withdraw-entry")}
          text={t("web-withdraw-warning", { format: board.format })}
          action={t("web-withdraw-entry")}
          onConfirm={() => act("withdraw")}
          onClose={() => setLeaving(false)}
        />
      )}
    </div>
  );
}

function About({ board, act }: { board: Board; act: Act }) {
  const { format, minutes, rounds, games, setup, subscribed } = board;
  return (
    <Panel title={t("web-how-it-works")}>
      <p>{t(`web-about-${format}`, { minutes, rounds, games, seats: Number(setup.seats) })}</p>
      {format === "swiss" && board.stage === "open" && rounds < board.mostRounds && (
        <p>{t("web-more-rounds", { rounds: board.mostRounds })}</p>
      )}
      <SetupFacts setup={setup} />
      {subscribed !== null && !me().guest && (
        <Switch
          name="subscribe"
          label={t("web-subscribe")}
          on={subscribed}
          onChange={(wanted) => {
            if (wanted) telegram.value?.askToWrite();
            act("subscribe", { wanted }).catch(complain);
          }}
        />
      )}
    </Panel>
  );
}

export function TournamentScreen({ token }: { token: string }) {
  const [page, setPage] = useKept("page", 0);
  const loaded = useBoard(token, page);
  const act: Act = (name, more) =>
    call(`tournaments/${name}`, { tournament: token, ...more }).then(loaded.reload);
  const title = loaded.answer ? titleOf(loaded.answer) : t("web-tournaments");
  return (
    <Page title={title} back="/tournaments" wide>
      <Await loaded={loaded}>
        {(board) => (
          <>
            <section class="hero contest stack">
              {board.group && <bdi>{board.group}</bdi>}
              <h2>
                <Progress board={board} />
              </h2>
              {board.podium.length > 0 && <Podium lines={board.podium} />}
              <NextStep board={board} />
              <Actions board={board} act={act} />
            </section>
            {board.bracket.length > 0 && (
              <Panel title={t("web-bracket")}>
                <Bracket board={board} />
              </Panel>
            )}
            <div class="columns">
              <Standings board={board} onPage={setPage} />
              <div class="stack">
                {board.tables.length > 0 && (
                  <Panel title={t("web-watch-games")}>
                    <ul class="rows">
                      {board.tables.map((table) => (
                        <TableRow key={table.token} table={table} />
                      ))}
                    </ul>
                  </Panel>
                )}
                <About board={board} act={act} />
              </div>
            </div>
          </>
        )}
      </Await>
    </Page>
  );
}
