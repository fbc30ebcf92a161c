import { isolated, t } from "../app/text";
import { hasCompany, ReportButton } from "../moderation/Report";
import { Rematch } from "../tables/Rematch";
import type { ReceivedFrame } from "../tables/useTable";
import { NextStep, useTournament } from "../tournaments/Progress";
import { LinkButton } from "../ui/Button";
import { Emblem, Place, RatingGain } from "../ui/lists";

function InTournament({ token }: { token: string }) {
  const tournament = useTournament(token).answer;
  return tournament && <NextStep tournament={tournament} />;
}

/** Who left, in the order that they did, and who is the durak if the heading does not say. */
function verdict({ seats, seat, own, leavers }: ReceivedFrame, ending: string): string[] {
  const durak = seats.find((one) => one.lost);
  if (!durak) return [t("web-result-nobody", { ending })];
  const told = leavers.map((leaver) =>
    t(leaver.timedOut ? "web-result-timed-out" : "web-result-left", {
      who: leaver.seat === seat ? "you" : "other",
      name: isolated(seats[leaver.seat - 1]?.name ?? ""),
    }),
  );
  if (durak === own) return told.length ? told : [t("web-result-you")];
  const named = t("web-result-durak", { name: isolated(durak.name) });
  return told.length && seats.length === 2 ? told : [...told, named];
}

export function Result({ frame, ending }: { frame: ReceivedFrame; ending: string }) {
  const { own } = frame;
  const decided = frame.seats.some((seat) => seat.lost);
  const stayed = own && !frame.leavers.some((leaver) => leaver.seat === frame.seat);
  const outcome = !decided ? "drawn" : own?.lost ? "lost" : stayed ? "won" : "over";
  const tone = { won: "gold", lost: "bad", drawn: "", over: "" }[outcome];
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
            <h2>{t(`web-result-${outcome}`, { place: own?.place ?? 0 })}</h2>
            {verdict(frame, ending).map((line) => (
              <p key={line} class="note">
                {line}
              </p>
            ))}
          </div>
          {frame.rating && (
            <p class="rating" data-testid="rating">
              <span class="visually-hidden">{t("web-ratings")}</span>
              <span class="figure">{frame.rating.after}</span>
              <RatingGain change={frame.rating} />
            </p>
          )}
        </div>
        {placed.length > 2 && (
          <ul class="placings">
            {placed.map(({ name, place, lost }) => (
              <li key={name}>
                <Place place={place ?? 0} plain={lost} />
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
        {frame.unrated && <p class="note">{t(`web-unrated-${frame.unrated}`)}</p>}
        {frame.tournament && <InTournament token={frame.tournament} />}
        <div class="buttons">
          {frame.tournament ? (
            <LinkButton to={`/tournaments/${frame.tournament}`} kind="primary" id="to-tournament">
              {t("web-to-tournament")}
            </LinkButton>
          ) : (
            <Rematch frame={frame} />
          )}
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
        {hasCompany(frame) && <ReportButton about={frame.token} />}
      </div>
    </div>
  );
}
