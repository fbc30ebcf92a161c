import { dotted, t } from "../app/text";
import type { ProfileInfo, PuzzleRatingInfo, TallyInfo, VariantInfo } from "../net/api.gen";
import { variantName } from "../tables/options";
import { TournamentRow } from "../tournaments/Progress";
import { Epaulettes, ListPanel, Place, Row } from "../ui/lists";
import { Panel } from "../ui/Page";
import { RatingGraphs } from "./RatingGraphs";

/** "1043?", while there are few games behind it. */
export const pointsOf = ({
  points,
  provisional,
}: {
  points?: number | null;
  provisional?: boolean;
}) => (points == null ? "" : points + (provisional ? "?" : ""));

export function ratingRow(rating: VariantInfo) {
  const { variant, provisional, rank, people, computers } = rating;
  const tallies = dotted(
    people.games > 0 && t("web-tally-people", { ...people }),
    computers.games > 0 && t("web-tally-computers", { ...computers }),
  );
  const toRank = provisional && t("web-rank-after", { count: rating.gamesToRank });
  const detail = dotted(tallies || t("web-tally-none"), toRank);
  return (
    <Row key={variant} title={variantName(variant)} detail={detail}>
      {rank && <span class="badge">{t("web-rank-badge", { rank })}</span>}
      <span class="figure">{pointsOf(rating) || "—"}</span>
    </Row>
  );
}

export function PuzzleRow({ rating }: { rating: PuzzleRatingInfo | null }) {
  if (!rating) return null;
  return (
    <Row title={t("web-puzzle-rating")}>
      <span class="figure" data-testid="puzzle-rating">
        {pointsOf(rating)}
      </span>
    </Row>
  );
}

export function Counts({ total, ...more }: { total: TallyInfo; streak?: number }) {
  const counts = { games: total.games, won: total.won, lost: total.lost, ...more };
  return (
    <>
      <dl class="counts">
        {Object.entries(counts).map(([name, count]) => (
          <div key={name}>
            <dt>{t(`web-count-${name}`)}</dt>
            <dd data-testid={`count-${name}`}>{count}</dd>
          </div>
        ))}
      </dl>
      {total.epaulettes > 0 && (
        <Epaulettes count={1} text={t("web-count-epaulettes", { count: total.epaulettes })} />
      )}
    </>
  );
}

export function Stats(profile: ProfileInfo) {
  const { total, streak, variants, teams, trophies, graphs, puzzleRating } = profile;
  return (
    <>
      <Counts total={total} streak={streak} />
      <Panel title={t("web-ratings")}>
        <ul class="rows">
          {[...variants, teams].map(ratingRow)}
          <PuzzleRow rating={puzzleRating} />
        </ul>
        <RatingGraphs graphs={graphs} />
        <p class="note">{t("web-ratings-note")}</p>
      </Panel>
      <ListPanel title={t("web-trophies")}>
        {trophies.map((won) => (
          <TournamentRow key={won.token} tournament={won} lead={<Place place={won.place} />} />
        ))}
      </ListPanel>
    </>
  );
}
