import { dotted, t } from "../app/text";
import type { StandingInfo, TournamentDetails } from "../net/api.gen";
import { Avatar, PagedRows, Place, Row } from "../ui/lists";
import { Panel } from "../ui/Page";

export function Podium({ entrants }: { entrants: StandingInfo[] }) {
  return (
    <ul class="podium" data-testid="podium">
      {entrants.map(({ name, place }, at) => (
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

export function Standings({
  tournament,
  onPage,
}: {
  tournament: TournamentDetails;
  onPage: (page: number) => void;
}) {
  const begun = tournament.stage === "running" || tournament.stage === "finished";
  const detail = ({ wins, draws, losses, buchholz, part }: StandingInfo) =>
    dotted(
      t("web-record", { wins, draws, losses }),
      tournament.format === "swiss" && t("web-buchholz", { buchholz }),
      part !== "active" && t(`web-entrant-${part}`),
    );
  return (
    <Panel title={begun ? t("web-standings") : t("web-entrants", { count: tournament.entrants })}>
      <PagedRows
        list={tournament.standings}
        onPage={onPage}
        empty={tournament.takesEntries && <p class="note">{t("web-no-entrants")}</p>}
      >
        {(entrant, at) => (
          <Row
            key={at}
            id="entrant"
            own={entrant.you}
            lead={
              begun ? (
                <Place place={entrant.place} plain={!entrant.points} />
              ) : (
                <Avatar name={entrant.name} />
              )
            }
            title={entrant.name}
            detail={begun && detail(entrant)}
          >
            {begun && tournament.format !== "knockout" && (
              <span class="figure">{entrant.points}</span>
            )}
          </Row>
        )}
      </PagedRows>
    </Panel>
  );
}
