import { isolated, t } from "../app/text";
import { GameScreen } from "../play/GameScreen";
import { LobbyScreen } from "./LobbyScreen";
import { TableLoading, TableUnavailable } from "./TableUnavailable";
import { useTable } from "./useTable";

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
