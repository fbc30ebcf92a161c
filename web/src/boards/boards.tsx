import { dotted, moment, signed, t } from "../app/text";
import type { LeaderInfo, Period, PeriodBoardPage } from "../net/api.gen";
import { PlayerName } from "../social/PlayerName";
import { Empty, PagedRows, Place, PlayNow, Row } from "../ui/lists";
import { useCall } from "../ui/loading";
import { Panel } from "../ui/Page";

interface Paging {
  page: number;
  onPage: (page: number) => void;
}

const score = (points: number) => (points ? signed(points) : "0");
const pinned = (epaulettes: number) => epaulettes > 0 && `🎖${epaulettes}`;

interface LeaderProps {
  line: Pick<LeaderInfo, "rank" | "name" | "profile" | "you">;
  detail: string;
  figure?: string;
}

export function LeaderRow({ line: { rank, name, profile, you }, detail, figure }: LeaderProps) {
  return (
    <Row
      id="leader"
      own={you}
      lead={<Place place={rank} />}
      title={<PlayerName name={name} profile={profile} />}
      detail={detail}
    >
      {figure && <span class="figure">{figure}</span>}
    </Row>
  );
}

function standing({ unlisted, ownRank, ownPoints, gamesToRank }: PeriodBoardPage): string {
  if (unlisted) return t("web-period-unlisted");
  if (ownRank === null) return t("web-period-games-to-go", { count: gamesToRank });
  return t("web-period-you", { rank: String(ownRank), points: score(ownPoints) });
}

/** Without a group, it is everyone's. */
export function PeriodBoard(props: Paging & { period: Period; group: number | null }) {
  const { onPage, ...wanted } = props;
  const loaded = useCall("leaders/period", wanted);
  const board = loaded.error ? null : loaded.answer;
  return (
    <Panel>
      <PagedRows
        loaded={loaded}
        onPage={onPage}
        empty={
          <Empty icon="podium" text={t("web-period-none")}>
            {props.group === null && <PlayNow />}
          </Empty>
        }
      >
        {(line, at) => (
          <LeaderRow
            key={at}
            line={line}
            detail={dotted(t("web-games", { count: line.games }), pinned(line.epaulettes))}
            figure={score(line.points)}
          />
        )}
      </PagedRows>
      {board && (
        <>
          <p data-testid="standing">{standing(board)}</p>
          <p class="note">
            {t("web-period-rule")}{" "}
            {board.mostFromOne && t("web-period-limit", { count: board.mostFromOne })}{" "}
            {t("web-period-ends", { when: moment(board.endsAt) })}
          </p>
        </>
      )}
    </Panel>
  );
}

export function GroupBoard({ group, page, onPage }: Paging & { group: number }) {
  return (
    <Panel>
      <PagedRows loaded={useCall("leaders/group", { group, page })} onPage={onPage} empty={null}>
        {(line, at) => (
          <LeaderRow
            key={at}
            line={line}
            detail={dotted(
              t("web-board-lost", { lost: line.lost, games: line.games }),
              pinned(line.epaulettes),
            )}
          />
        )}
      </PagedRows>
    </Panel>
  );
}
