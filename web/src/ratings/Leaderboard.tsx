import { go, goToTable, useVisitState } from "../app/route";
import { t } from "../app/text";
import type { VariantInfo } from "../net/api.gen";
import { choose, me } from "../net/session";
import { variantName } from "../tables/options";
import { Button } from "../ui/Button";
import { Options } from "../ui/fields";
import { Empty, PagedRows, Place, Row } from "../ui/lists";
import { useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";

export function Leaderboard() {
  const [board, setBoard] = useVisitState("board", { variant: me().chosen.variant, page: 0 });
  const loaded = useCall("leaders", { ...board, variant: board.variant as VariantInfo["variant"] });
  const toGo = loaded.answer?.gamesToRank;
  const teams = board.variant === "teams";
  // The quick match is for two, so a team game begins at a table of one's own.
  const play = () =>
    teams
      ? goToTable("tables/open", { setup: { set: "teams" }, public: true })
      : choose("variant", board.variant).then(() => go("/play"));
  return (
    <Page title={t("web-leaders")}>
      <div class="boards">
        <Options
          bare
          name="variant"
          legend={t("option-variant")}
          values={[...me().choices.variant, "teams"]}
          value={board.variant}
          label={variantName}
          onChange={(variant) => setBoard({ variant, page: 0 })}
        />
      </div>
      <Panel>
        <PagedRows
          loaded={loaded}
          onPage={(page) => setBoard({ ...board, page })}
          empty={
            <Empty icon="podium" text={t("web-no-leaders")}>
              <Button kind="primary" id="play" onPress={play}>
                {t(teams ? "web-create" : "web-play-now")}
              </Button>
            </Empty>
          }
        >
          {(line, at) => (
            <Row
              key={at}
              id="leader"
              own={line.you}
              lead={<Place place={line.rank} />}
              title={line.name}
              detail={t("web-games", { count: line.games })}
            >
              <span class="figure">{line.points}</span>
            </Row>
          )}
        </PagedRows>
        {!!toGo && (
          <p class="note" data-testid="games-to-rank">
            {t("web-games-to-rank", { count: toGo })}
          </p>
        )}
      </Panel>
    </Page>
  );
}
