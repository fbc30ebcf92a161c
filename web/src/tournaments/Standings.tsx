import { dotted, t } from "../app/text";
import { Avatar, PagedRows, Place, Row } from "../ui/lists";
import { Panel } from "../ui/Page";
import type { Board, Line } from "./useBoard";

export function Podium({ lines }: { lines: Line[] }) {
  return (
    <ul class="podium" data-testid="podium">
      {lines.map(({ name, place }, at) => (
        <li key={at} class={`step-${place}`}>
          <Avatar name={name} />
          <bdi>{name}</bdi>
          <span class="block">
            <Place place={place} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Standings({ board, onPage }: { board: Board; onPage: (page: number) => void }) {
  const begun = board.stage === "running" || board.stage === "finished";
  const detail = ({ wins, draws, losses, buchholz, part }: Line) =>
    dotted(
      t("web-record", { wins, draws, losses }),
      board.format === "swiss" && t("web-buchholz", { buchholz }),
      part !== "active" && t(`web-part-${part}`),
    );
  return (
    <Panel title={begun ? t("web-standings") : t("web-entrants", { count: board.entrants })}>
      <PagedRows
        list={board.standings}
        onPage={onPage}
        empty={board.takesEntries && <p class="note">{t("web-no-entrants")}</p>}
      >
        {(line, at) => (
          <Row
            key={at}
            id="entrant"
            own={line.you}
            lead={
              begun ? (
                <Place place={line.place} plain={!line.points} />
              ) : (
                <Avatar name={line.name} />
              )
            }
            title={line.name}
            detail={begun && detail(line)}
          >
            {begun && board.format !== "knockout" && <span class="figure">{line.points}</span>}
          </Row>
        )}
      </PagedRows>
    </Panel>
  );
}
