import { dotted, t } from "../app/text";
import type { MatchInfo, StandingInfo, TournamentDetails } from "../net/api.gen";
import { PlayerName } from "../social/PlayerName";
import { Avatar, Pager, Place, Row } from "../ui/lists";
import { Panel } from "../ui/Page";

export function Podium({ entrants }: { entrants: StandingInfo[] }) {
  return (
    <ul class="podium" data-testid="podium">
      {entrants.map(({ name, profile, place }, at) => (
        <li key={at} class={`step-${place}`}>
          <Avatar name={name} />
          <PlayerName name={name} profile={profile} />
          <span class="block">
            <Place place={place} />
          </span>
        </li>
      ))}
    </ul>
  );
}

interface StandingsProps {
  tournament: TournamentDetails;
  onPage: (page: number) => void;
}

export function Standings({ tournament, onPage }: StandingsProps) {
  const { standings, format, takesEntries } = tournament;
  const begun = tournament.stage === "running" || tournament.stage === "finished";
  const lead = ({ place, points, name }: StandingInfo) =>
    begun ? <Place place={place} plain={!points} /> : <Avatar name={name} />;
  const detail = ({ wins, draws, losses, buchholz, part }: StandingInfo) =>
    dotted(
      t("web-record", { wins, draws, losses }),
      format === "swiss" && t("web-buchholz", { buchholz }),
      part !== "active" && t(`web-entrant-${part}`),
    );
  return (
    <Panel title={begun ? t("web-standings") : t("web-entrants", { count: tournament.entrants })}>
      {!standings.items.length && takesEntries && <p class="note">{t("web-no-entrants")}</p>}
      <ul class="rows">
        {standings.items.map((entrant, at) => (
          <Row
            key={at}
            id="entrant"
            own={entrant.you}
            lead={lead(entrant)}
            title={<PlayerName name={entrant.name} profile={entrant.profile} />}
            detail={begun && detail(entrant)}
          >
            {begun && format !== "knockout" && <span class="figure">{entrant.points}</span>}
          </Row>
        ))}
      </ul>
      <Pager list={standings} onPage={onPage} />
    </Panel>
  );
}

function MatchCard({ match, scored }: { match: MatchInfo | undefined; scored: boolean }) {
  if (!match) return <div class="match unplayed" />;
  return (
    <ul class="match">
      {match.players.map(({ name, profile, you, wins, through }, at) => (
        <li key={at} class={`${you ? "own" : ""} ${through === false ? "eliminated" : ""}`}>
          <PlayerName name={name} profile={profile} />
          {through !== null && (
            <span class="visually-hidden">{t(through ? "web-through" : "web-fell")}</span>
          )}
          <b aria-hidden={!scored}>{scored && match.players.length > 1 ? wins : through && "✓"}</b>
        </li>
      ))}
      {match.players.length === 1 && <li class="eliminated bye">{t("web-bye")}</li>}
    </ul>
  );
}

export function Bracket({ tournament }: { tournament: TournamentDetails }) {
  // Only pairs make a tree; larger tables are seated anew in each round.
  const tree = tournament.setup.seats === "2";
  const begun = tournament.bracket.length;
  const count = tree ? Math.max(tournament.rounds, begun) : begun;
  const depth = Math.ceil(Math.log2(tournament.entrants));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
    <section class={`bracket ${tree ? "tree" : ""}`} tabIndex={0} aria-label={t("web-bracket")}>
      {Array.from({ length: count }, (_, round) => {
        const matches = tournament.bracket[round] ?? [];
        const slots = tree ? 2 ** (depth - round - 1) : matches.length;
        const final = round + 1 === (tree ? depth : tournament.rounds);
        return (
          <div key={round} class="bracket-round">
            <h3>{final ? t("web-final") : t("web-round", { round: round + 1 })}</h3>
            <div class="slots">
              {Array.from({ length: slots }, (_, slot) => (
                <div key={slot} class="slot">
                  <MatchCard
                    match={matches.find((match) => match.slot === slot)}
                    scored={tree && tournament.games > 1}
                  />
                </div>
              ))}
            </div>
          </div>
        );
      })}
    </section>
  );
}
