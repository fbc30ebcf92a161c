import { t } from "../app/text";
import { nameList } from "../tables/options";
import { Emblem, Empty, ListPanel, PlayNow } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { TournamentRow } from "./Progress";

const REFRESH_MS = 10_000;

export function Tournaments() {
  return (
    <Page title={t("web-tournaments")}>
      <Await loaded={useCall("tournaments/list", {}, REFRESH_MS)}>
        {({ live, past }) => (
          <>
            <Panel title={t("web-coming")}>
              {!live.length && (
                <Empty icon="cup" text={t("web-no-tournaments")}>
                  <PlayNow />
                </Empty>
              )}
              <ul class="rows">
                {live.map((one) => (
                  <TournamentRow
                    key={one.token}
                    tournament={one}
                    details={[
                      t("web-entrants", { count: one.entrants }),
                      one.entered && t("web-entered"),
                    ]}
                    lead={one.entered ? <Emblem icon="cup" tone="gold" /> : undefined}
                  />
                ))}
              </ul>
            </Panel>
            <ListPanel title={t("web-past-winners")}>
              {past.map((one) => (
                <TournamentRow key={one.token} tournament={one} details={[nameList(one.winners)]} />
              ))}
            </ListPanel>
          </>
        )}
      </Await>
    </Page>
  );
}
