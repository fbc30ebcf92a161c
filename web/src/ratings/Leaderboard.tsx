import { go, goToTable, useVisitState } from "../app/route";
import { t } from "../app/text";
import { GroupBoard, LeaderRow, PeriodBoard } from "../boards/boards";
import type { Period, VariantInfo } from "../net/api.gen";
import { choose, me } from "../net/session";
import { variantName } from "../tables/options";
import { Button } from "../ui/Button";
import { Options } from "../ui/fields";
import { Empty, PagedRows } from "../ui/lists";
import { useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";

const PERIODS = ["week", "month", "all"] as const;
const EVERYONE = "everyone";

export function Leaderboard() {
  const initial = { period: "all" as Period | "all", whose: EVERYONE, page: 0 };
  const [shown, show] = useVisitState("period", initial);
  const { period, whose, page } = shown;
  const groups = useCall("leaders/groups").answer?.groups ?? [];
  const titles = new Map(groups.map(({ id, title }) => [String(id), title]));
  const group = whose === EVERYONE ? null : Number(whose);
  const paging = { page, onPage: (page: number) => show({ ...shown, page }) };
  return (
    <Page title={t("web-leaders")}>
      <Options
        bare
        name="period"
        legend={t("web-period")}
        values={PERIODS}
        value={period}
        label={(one) => t(`web-period-${one}`)}
        onChange={(period) => show({ whose, period, page: 0 })}
      />
      {(titles.size > 0 || group !== null) && (
        <div class="boards">
          <Options
            bare
            name="board"
            legend={t("web-board-of")}
            values={[EVERYONE, ...titles.keys()]}
            value={whose}
            label={(one) => titles.get(one) ?? t("web-board-everyone")}
            onChange={(whose) => show({ whose, period, page: 0 })}
          />
        </div>
      )}
      {period !== "all" ? (
        <PeriodBoard period={period} group={group} {...paging} />
      ) : group !== null ? (
        <GroupBoard group={group} {...paging} />
      ) : (
        <RatingBoard />
      )}
    </Page>
  );
}

function RatingBoard() {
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
    <>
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
            <LeaderRow
              key={at}
              line={line}
              detail={t("web-games", { count: line.games })}
              figure={String(line.points)}
            />
          )}
        </PagedRows>
        {!!toGo && (
          <p class="note" data-testid="games-to-rank">
            {t("web-games-to-rank", { count: toGo })}
          </p>
        )}
      </Panel>
    </>
  );
}
