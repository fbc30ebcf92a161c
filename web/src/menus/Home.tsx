import { t } from "../app/text";
import { Crowd } from "../matchmaking/Crowd";
import { choose, me, site } from "../net/session";
import { Invitations } from "../social/Invitations";
import { TableRow, VariantPicker, VariantQuestion } from "../tables/options";
import { TournamentRow } from "../tournaments/Progress";
import { LinkButton } from "../ui/Button";
import { Fan } from "../ui/Cards";
import { Emblem, ListPanel } from "../ui/lists";
import { Page, Title } from "../ui/Page";

const TILES = [
  ["computer", "robot"],
  ["create", "plus"],
  ["tables", "eye"],
  ["friends", "people"],
  ["history", "clock"],
  ["rules", "book"],
] as const;

export function Home() {
  const { chosen, undecided, tables, tournaments } = me();
  const chooseVariant = (variant: string) => choose("variant", variant);
  return (
    <Page wide>
      <section class="hero">
        <Fan cards={["6S", "JD", "QC", "KH", "AS"]} />
        <div class="hero-text">
          <Title text={t("web-title")} />
          <p>{t("web-tagline")}</p>
        </div>
        <div class="hero-play stack">
          {undecided ? (
            <VariantQuestion onChange={chooseVariant} />
          ) : (
            <VariantPicker value={chosen.variant} onChange={chooseVariant} />
          )}
          <LinkButton to="/play" kind="gold" icon="bolt" id="play">
            {t("web-play-now")}
          </LinkButton>
          <Crowd />
        </div>
      </section>
      <Invitations />
      <ListPanel title={t("web-my-games")}>
        {tables.map((table) => (
          <TableRow key={table.token} table={table} />
        ))}
        {tournaments.map((tournament) => (
          <TournamentRow key={tournament.token} tournament={tournament} />
        ))}
      </ListPanel>
      <ul class="tiles">
        {TILES.map(([path, icon]) => (
          <li key={path}>
            <a href={`#/${path}`} data-testid={path}>
              <Emblem icon={icon} />
              <strong>{t(`web-${path}`)}</strong>
              <small>
                {path === "friends" && me().friendRequests
                  ? t("web-friend-requests-count", { count: me().friendRequests })
                  : t(`web-${path}-about`)}
              </small>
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
