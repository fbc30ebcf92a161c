import { go, useVisitState } from "../app/route";
import { t } from "../app/text";
import type { Variant } from "../net/api.gen";
import { choose, me } from "../net/session";
import { VariantPicker } from "../tables/options";
import { Button } from "../ui/Button";
import { Empty, PagedRows, Place, Row } from "../ui/lists";
import { useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";

export function Leaderboard() {
  const [board, setBoard] = useVisitState("board", { variant: me().chosen.variant, page: 0 });
  const loaded = useCall("leaders", { ...board, variant: board.variant as Variant });
  const toGo = loaded.answer?.gamesToRank;
  const play = () => choose("variant", board.variant).then(() => go("/play"));
  return (
    <Page title={t("web-leaders")}>
      <VariantPicker value={board.variant} onChange={(variant) => setBoard({ variant, page: 0 })} />
      <Panel>
        <PagedRows
          loaded={loaded}
          onPage={(page) => setBoard({ ...board, page })}
          empty={
            <Empty icon="podium" text={t("web-no-leaders")}>
              <Button kind="primary" id="play" onPress={play}>
                {t("web-play-now")}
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
