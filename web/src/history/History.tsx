import { useVisitState } from "../app/route";
import { dotted, moment, t } from "../app/text";
import type { PastGameInfo } from "../net/api.gen";
import { nameList, variantName } from "../tables/options";
import { Emblem, Empty, PagedRows, PlayNow, RatingGain, Row } from "../ui/lists";
import { useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";

const EMBLEMS = {
  won: { icon: "cup", tone: "gold" },
  lost: { icon: "flag", tone: "bad" },
  drawn: { icon: "cards" },
  left: { icon: "flag" },
} as const;

/** A later leaver is not the durak, but has not won either. */
const outcomeOf = ({ outcome, left }: PastGameInfo) =>
  left && outcome === "won" ? "left" : outcome;

function detailOf({ setup, partners, epaulettes, finishedAt }: PastGameInfo): string {
  const facts = dotted(
    variantName(setup.variant),
    epaulettes > 0 && t("web-with-epaulettes", { count: epaulettes }),
    moment(finishedAt),
  );
  if (!partners.length) return facts;
  return `${t("web-history-partners", { count: partners.length, names: nameList(partners) })} · ${facts}`;
}

export function History() {
  const [page, setPage] = useVisitState("page", 0);
  return (
    <Page title={t("web-history")} back="/profile">
      <Panel>
        <PagedRows
          loaded={useCall("games/history", { page })}
          onPage={setPage}
          empty={
            <Empty icon="clock" text={t("web-no-history")}>
              <PlayNow />
            </Empty>
          }
        >
          {(game) => (
            <Row
              key={game.token}
              id="past-game"
              to={`/replay/${game.token}`}
              lead={<Emblem {...EMBLEMS[outcomeOf(game)]} />}
              title={`${t(`web-outcome-${outcomeOf(game)}`)} · ${nameList(game.opponents)}`}
              detail={detailOf(game)}
            >
              {game.rating && <RatingGain change={game.rating} />}
            </Row>
          )}
        </PagedRows>
      </Panel>
    </Page>
  );
}
