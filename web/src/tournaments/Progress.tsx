import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dotted, duration, moment, t } from "../app/text";
import type { TournamentDetails, TournamentInfo } from "../net/api.gen";
import { me } from "../net/session";
import { nameList, variantName } from "../tables/options";
import { Emblem, Row } from "../ui/lists";
import { type Loaded, useCall } from "../ui/loading";
import { useElapsed } from "../ui/useElapsed";

const DAY_SECONDS = 24 * 3600;

export const titleOf = ({ format, setup }: TournamentInfo) =>
  `${t(`web-format-${format}`)} · ${variantName(setup.variant)}`;

interface RowProps {
  tournament: TournamentInfo;
  lead?: ComponentChildren;
  /** They go after the time. */
  details?: (string | false)[];
}

export function TournamentRow({ tournament, lead, details = [] }: RowProps) {
  const running = tournament.stage === "running";
  const when = running ? t("web-running") : moment(tournament.startsAt);
  return (
    <Row
      id="tournament-row"
      to={`/tournaments/${tournament.token}`}
      lead={lead ?? <Emblem icon="cup" tone={running ? "gold" : ""} />}
      title={titleOf(tournament)}
      detail={dotted(when, ...details)}
    />
  );
}

/** Where the tournament as a whole stands. */
export function Progress({ tournament }: { tournament: TournamentDetails }) {
  const elapsed = useElapsed(tournament);
  const { stage, startsIn, endsIn, round, rounds } = tournament;
  if (stage === "cancelled") return t(`web-cancelled-${tournament.reason}`);
  if (stage === "finished") return `${t("web-finished")} · ${moment(tournament.startsAt)}`;
  if (stage === "open") {
    const when = moment(tournament.startsAt);
    const time = duration(startsIn - elapsed);
    return startsIn < DAY_SECONDS ? `${when} · ${t("web-starts-in", { time })}` : when;
  }
  if (endsIn === null) return t("web-round-of", { round: Math.max(1, round), rounds });
  return endsIn > elapsed
    ? t("web-ends-in", { time: duration(endsIn - elapsed) })
    : t("web-last-games");
}

/** What comes next for the player. */
export function NextStep({ tournament }: { tournament: TournamentDetails }) {
  const elapsed = useElapsed(tournament);
  const { next } = tournament;
  if (!next || next.step === "cancelled") return null;
  const absent = next.absent && ["paused", "withdrawn"].includes(next.step);
  return (
    <p class="next-step" data-testid="next-step" data-step={next.step}>
      {absent && `${t("web-step-absent")} `}
      {t(`web-step-${next.step}`, {
        opponents: nameList(next.opponents),
        time: duration((next.in ?? 0) - elapsed),
        games: next.gamesLeft,
        place: next.place,
        entrants: tournament.entrants,
      })}
    </p>
  );
}

const REFRESH_MS = 2500;

/** Kept fresh by asking, and at once when the player's own part in any tournament changes. */
export function useTournament(tournament: string, page = 0): Loaded<TournamentDetails> {
  const loaded = useCall("tournaments/show", { tournament, page }, REFRESH_MS);
  const stages = me()
    .tournaments.map((one) => one.stage)
    .join();
  const shown = useRef(stages);
  useEffect(() => {
    if (shown.current !== stages) loaded.reload();
    shown.current = stages;
  }, [stages]);
  return loaded;
}
