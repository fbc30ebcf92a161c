import { isolated, t } from "../app/text";
import { GameScreen } from "../play/GameScreen";
import { LinkButton } from "../ui/Button";
import { Empty, PlayNow } from "../ui/lists";
import { Spinner } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { LobbyScreen } from "./LobbyScreen";
import { useTable } from "./useTable";

/** Why there is no table to show, and other ways into a game. */
export function NoTable({ text }: { text: string }) {
  return (
    <Empty icon="cards" text={text}>
      <PlayNow />
      <LinkButton to="/create">{t("web-create")}</LinkButton>
    </Empty>
  );
}

export function TableUnavailable({ reason, title }: { reason: string; title?: string }) {
  return (
    <Page title={title ?? t("web-table")} back="/">
      <Panel>
        <NoTable text={reason} />
      </Panel>
    </Page>
  );
}

export function TableLoading() {
  return (
    <Page title={t("web-table")} back="/">
      <Spinner />
    </Page>
  );
}

const endedBy = (name: string | null) =>
  name ? t("web-closed-by-named-admin", { name: isolated(name) }) : t("web-closed-by-admin");

/** One address serves a table from its lobby to its result. */
export function TableScreen({ token }: { token: string }) {
  const { frame, refusal, reactions } = useTable(token);
  if (refusal) return <TableUnavailable reason={refusal} />;
  if (frame?.game) return <GameScreen frame={frame} game={frame.game} reactions={reactions} />;
  if (!frame) return <TableLoading />;
  if (frame.lobby) return <LobbyScreen frame={frame} lobby={frame.lobby} />;
  if (frame.endedBy) return <TableUnavailable reason={endedBy(frame.endedBy.name)} />;
  return <TableUnavailable reason={t(`web-closed-${frame.status}`)} />;
}
