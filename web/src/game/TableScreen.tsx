import { t } from "../app/text";
import { LinkButton } from "../ui/Button";
import { Empty } from "../ui/lists";
import { Spinner } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { GameScreen } from "./GameScreen";
import { LobbyScreen } from "./LobbyScreen";
import { useTable } from "./useTable";

/** A table that cannot be shown, and other ways into a game. */
export function Gone({ reason }: { reason: string }) {
  return (
    <Page title={t("web-table")} back="/">
      <Panel>
        <Empty icon="cards" text={reason}>
          <LinkButton to="/play" kind="primary">
            {t("web-play-now")}
          </LinkButton>
          <LinkButton to="/create">{t("web-create")}</LinkButton>
        </Empty>
      </Panel>
    </Page>
  );
}

export function Opening() {
  return (
    <Page title={t("web-table")} back="/">
      <Spinner />
    </Page>
  );
}

/** One address serves a table from its lobby to its result. */
export function TableScreen({ token }: { token: string }) {
  const { frame, refusal, reactions } = useTable(token);
  if (refusal) return <Gone reason={refusal} />;
  if (frame?.game) return <GameScreen frame={frame} game={frame.game} reactions={reactions} />;
  if (!frame) return <Opening />;
  if (frame.lobby) return <LobbyScreen frame={frame} lobby={frame.lobby} />;
  return <Gone reason={t(`web-closed-${frame.status}`)} />;
}
