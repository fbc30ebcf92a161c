import { t } from "../app/text";
import type { MatchInfo, TournamentDetails } from "../net/api.gen";

function MatchCard({ match, scored }: { match: MatchInfo | undefined; scored: boolean }) {
  if (!match) return <div class="match unplayed" />;
  return (
    <ul class="match">
      {match.players.map(({ name, you, wins, through }, at) => (
        <li key={at} class={`${you ? "own" : ""} ${through === false ? "eliminated" : ""}`}>
          <bdi>{name}</bdi>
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
  const count = tree
    ? Math.max(tournament.rounds, tournament.bracket.length)
    : tournament.bracket.length;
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
