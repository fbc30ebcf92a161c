import { dotted, t } from "../app/text";
import type { ProfileInfo, TallyInfo } from "../net/api.gen";
import { variantName } from "../tables/options";
import { TournamentRow } from "../tournaments/Progress";
import { ListPanel, Place, Row } from "../ui/lists";
import { Panel } from "../ui/Page";

const tallies = (people: TallyInfo, computers: TallyInfo) =>
  dotted(
    people.games > 0 && t("web-tally-people", { ...people }),
    computers.games > 0 && t("web-tally-computers", { ...computers }),
  ) || t("web-tally-none");

export function Stats({ total, streak, variants, trophies }: ProfileInfo) {
  const counts = { games: total.games, won: total.won, lost: total.lost, streak };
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
      <Panel title={t("web-ratings")}>
        <ul class="rows">
          {variants.map(
            ({ variant, points, provisional, rank, gamesToRank, people, computers }) => (
              <Row
                key={variant}
                title={variantName(variant)}
                detail={dotted(
                  tallies(people, computers),
                  provisional && t("web-rank-after", { count: gamesToRank }),
                )}
              >
                {rank && <span class="badge">{t("web-rank-badge", { rank })}</span>}
                <span class="figure">
                  {points === null ? "—" : points + (provisional ? "?" : "")}
                </span>
              </Row>
            ),
          )}
        </ul>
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
