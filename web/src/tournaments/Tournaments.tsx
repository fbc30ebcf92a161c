import { t } from "../app/text";
import { warning } from "../net/api";
import type { LiveTournament } from "../net/api.gen";
import { nameList } from "../tables/options";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Emblem, Empty, ListPanel, PlayNow } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { TournamentRow } from "./Progress";

const REFRESH_MS = 10_000;

function liveRow(one: LiveTournament) {
  const details = [t("web-entrants", { count: one.entrants }), one.entered && t("web-entered")];
  const lead = one.entered ? <Emblem icon="cup" tone="gold" /> : undefined;
  return <TournamentRow key={one.token} tournament={one} details={details} lead={lead} />;
}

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
              <ul class="rows">{live.map(liveRow)}</ul>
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

/** Asks an entrant of a tournament before any call takes them to another timed game. */
export function RoundWarning() {
  if (!warning.value) return null;
  const { text, answer } = warning.value;
  return (
    <Dialog title={t("web-round-due")} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="buttons">
        <Button id="wait" onPress={() => answer(false)}>
          {t("web-cancel")}
        </Button>
        <Button kind="primary" id="play-anyway" onPress={() => answer(true)}>
          {t("web-play-anyway")}
        </Button>
      </div>
    </Dialog>
  );
}
