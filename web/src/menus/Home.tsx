import { t } from "../app/text";
import { choose, me, site } from "../net/session";
import { Invitations } from "../social/Invitations";
import { TableRow, variantName } from "../tables/options";
import { TournamentRow } from "../tournaments/Progress";
import { LinkButton } from "../ui/Button";
import { Fan } from "../ui/Fan";
import { Options } from "../ui/fields";
import { Emblem } from "../ui/lists";
import { Page, Panel, Title } from "../ui/Page";

const WAYS_IN = [
  ["computer", "robot"],
  ["create", "plus"],
  ["tables", "eye"],
  ["friends", "people"],
  ["history", "clock"],
  ["rules", "book"],
] as const;

export function Home() {
  const { chosen, choices, tables, tournaments } = me();
  return (
    <Page wide>
      <section class="hero">
        <Fan cards={["6S", "JD", "QC", "KH", "AS"]} />
        <div class="hero-text">
          <Title text={t("web-title")} />
          <p>{t("web-tagline")}</p>
        </div>
        <div class="hero-play stack">
          <Options
            bare
            name="variant"
            legend={t("web-option-variant")}
            values={choices.variant}
            value={chosen.variant}
            label={variantName}
            onChange={(variant) => choose("variant", variant)}
          />
          <LinkButton to="/play" kind="gold" icon="bolt" id="play">
            {t("web-play-now")}
          </LinkButton>
        </div>
      </section>
      <Invitations />
      {tables.length + tournaments.length > 0 && (
        <Panel title={t("web-my-games")}>
          <ul class="rows">
            {tables.map((table) => (
              <TableRow key={table.token} table={table} />
            ))}
            {tournaments.map((tournament) => (
              <TournamentRow key={tournament.token} tournament={tournament} />
            ))}
          </ul>
        </Panel>
      )}
      <ul class="tiles">
        {WAYS_IN.map(([path, icon]) => (
          <li key={path}>
            <a href={`#/${path}`} data-testid={path}>
              <Emblem icon={icon} />
              <strong>{t(`web-${path}`)}</strong>
              <small>{t(`web-${path}-about`)}</small>
            </a>
          </li>
        ))}
      </ul>
      {site().sandbox && (
        <a class="aside" href="sandbox/">
          {t("web-to-sandbox")}
        </a>
      )}
    </Page>
  );
}
