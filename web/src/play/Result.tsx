import { isolated, t } from "../app/text";
import { hasCompany, ReportButton } from "../moderation/Report";
import type { ResultInfo } from "../net/api.gen";
import { PlayerName } from "../social/PlayerName";
import { nameList } from "../tables/options";
import { QueueButton, QueueFacts } from "../tables/queue";
import { Rematch } from "../tables/Rematch";
import { partiesOf, ScoreTable } from "../tables/score";
import type { ReceivedFrame } from "../tables/useTable";
import { NextStep, useTournament } from "../tournaments/Progress";
import { LinkButton } from "../ui/Button";
import { Emblem, Epaulettes, Place, RatingGain, SideMark } from "../ui/lists";
import { matchVerdict, verdict } from "./verdict";

function InTournament({ token }: { token: string }) {
  const tournament = useTournament(token).answer;
  return tournament && <NextStep tournament={tournament} />;
}

export function Result({ frame, result }: { frame: ReceivedFrame; result: ResultInfo }) {
  const { own, score, hasSides } = frame;
  const decided = frame.seats.some((seat) => seat.lost);
  const stayed = own && !frame.leavers.some((leaver) => leaver.seat === frame.seat);
  const outcome = !decided ? "drawn" : own?.lost ? "lost" : stayed ? "won" : "over";
  const tone = { won: "gold", lost: "bad", drawn: "", over: "" }[outcome];
  const ofSide = hasSides && (outcome === "won" || outcome === "lost");
  const heading = ofSide ? `web-result-side-${outcome}` : `web-result-${outcome}`;
  const durak = frame.seats[(result.durak ?? 0) - 1];
  const placed = [...frame.seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <div class="actions">
      <section class="result stack" data-testid="result" data-outcome={outcome}>
        <div class="verdict" role="alert">
          <Emblem
            icon={outcome === "won" ? "cup" : outcome === "lost" ? "flag" : "cards"}
            tone={tone}
          />
          <div>
            <h2>{t(heading, { place: own?.place ?? 0 })}</h2>
            {verdict(frame, result.ending).map((line) => (
              <p key={line} class="note">
                {line}
              </p>
            ))}
          </div>
          {frame.rating && (
            <p class="rating" data-testid="rating">
              <span class="visually-hidden">{t(hasSides ? "web-team-rating" : "web-ratings")}</span>
              <span class="figure">{frame.rating.after}</span>
              <RatingGain change={frame.rating} />
            </p>
          )}
        </div>
        {durak && result.epaulettes > 0 && (
          <Epaulettes
            count={result.epaulettes}
            text={t("web-result-epaulettes", {
              who: durak === own ? "you" : "other",
              name: isolated(durak.name),
              count: result.epaulettes,
            })}
          />
        )}
        {hasSides && !score && (
          <ul class="sides">
            {partiesOf(frame).map(({ side, names }) => (
              <li key={side}>
                {side && <SideMark side={side} />} {nameList(names)}
              </li>
            ))}
          </ul>
        )}
        {placed.length > 2 && !hasSides && (
          <ul class="placings">
            {placed.map(({ name, profile, place, lost }) => (
              <li key={name}>
                <Place place={place ?? 0} plain={lost} />
                <PlayerName name={name} profile={profile} />
              </li>
            ))}
          </ul>
        )}
        {score?.match === "over" && (
          <p class="match-over" data-testid="match-over">
            {matchVerdict(frame, score)}
          </p>
        )}
        {score && <ScoreTable frame={frame} score={score} />}
        {frame.unrated && <p class="note">{t(`web-unrated-${frame.unrated}`)}</p>}
        <QueueFacts frame={frame} />
        {frame.tournament && <InTournament token={frame.tournament} />}
        <div class="buttons">
          {frame.tournament ? (
            <LinkButton to={`/tournaments/${frame.tournament}`} kind="primary" id="to-tournament">
              {t("web-to-tournament")}
            </LinkButton>
          ) : (
            <Rematch frame={frame} />
          )}
          <QueueButton frame={frame} />
          {(own || frame.public) && (
            <LinkButton to={`/replay/${frame.token}`} id="replay">
              {t("web-replay")}
            </LinkButton>
          )}
        </div>
      </section>
      <p class="prompt">{t("web-result-over")}</p>
      <div class="moves">
        <LinkButton to="/" id="home">
          {t("web-home")}
        </LinkButton>
        {hasCompany(frame) && (
          <LinkButton
            to="/friends"
            kind="quiet"
            icon="people"
            id="to-friends"
            label={t("web-friends")}
          />
        )}
        {hasCompany(frame) && <ReportButton about={frame.token} />}
      </div>
    </div>
  );
}
