import { useState } from "preact/hooks";
import { telegram } from "../../app/telegram";
import { dotted, t } from "../../app/text";
import { complain } from "../../app/toast";
import { call } from "../../net/api";
import { me } from "../../net/session";
import { Button, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Avatar, Pager, Place, Row } from "../../ui/lists";
import { Await } from "../../ui/loading";
import { Page, Panel } from "../../ui/Page";
import { SetupFacts, TableRow } from "../../ui/setup";
import { Bracket } from "./Bracket";
import { type Board, type Line, useBoard } from "./board";
import { NextStep, Progress, titleOf } from "./parts";

type Act = (name: string, more?: object) => Promise<void>;

function Actions({ board, act }: { board: Board; act: Act }) {
  const [leaving, setLeaving] = useState(false);
  const { stage, part, next } = board;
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
        <Button kind="gold" icon="cup" id="enter" onPress={() => act("enter")}>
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

function Podium({ lines }: { lines: Line[] }) {
  return (
    <ul class="podium" data-testid="podium">
      {lines.map(({ name, place }, at) => (
        <li key={at} class={`step-${place}`}>
          <Avatar name={name} />
          <bdi>{name}</bdi>
          <span class="block">
            <Place place={place} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function Standings({ board, onPage }: { board: Board; onPage: (page: number) => void }) {
  const begun = board.stage === "running" || board.stage === "finished";
  const detail = ({ wins, draws, losses, buchholz, part }: Line) =>
    dotted(
      t("web-record", { wins, draws, losses }),
      board.format === "swiss" && t("web-buchholz", { buchholz }),
      part !== "active" && t(`web-part-${part}`),
    );
  return (
    <Panel title={begun ? t("web-standings") : t("web-entrants", { count: board.entrants })}>
      {!board.entrants && board.takesEntries && <p class="note">{t("web-no-entrants")}</p>}
      <ul class="rows">
        {board.standings.items.map((line, at) => (
          <Row
            key={at}
            id="entrant"
            own={line.you}
            lead={
              begun ? (
                <Place place={line.place} plain={!line.points} />
              ) : (
                <Avatar name={line.name} />
              )
            }
            title={line.name}
            detail={begun && detail(line)}
          >
            {begun && board.format !== "knockout" && <span class="figure">{line.points}</span>}
          </Row>
        ))}
      </ul>
      <Pager list={board.standings} onPage={onPage} />
    </Panel>
  );
}

function About({ board, act }: { board: Board; act: Act }) {
  const { format, minutes, rounds, games, setup, subscribed } = board;
  return (
    <Panel title={t("web-how-it-works")}>
      <p>{t(`web-about-${format}`, { minutes, rounds, games, seats: Number(setup.seats) })}</p>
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
  const [page, setPage] = useState(0);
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
