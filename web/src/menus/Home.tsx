import { t } from "../app/text";
import { Crowd } from "../matchmaking/Crowd";
import { choose, me, site } from "../net/session";
import { LanguageButton } from "../players/Language";
import { Invitations } from "../social/Invitations";
import { TableRow, VariantPicker, VariantQuestion } from "../tables/options";
import { TournamentRow } from "../tournaments/Progress";
import { LinkButton } from "../ui/Button";
import { Fan } from "../ui/Cards";
import { Emblem, ListPanel } from "../ui/lists";
import { Page, Title } from "../ui/Page";

const TILES = [
  ["computer", "robot"],
  ["friends", "people"],
  ["create", "plus"],
  ["tables", "eye"],
  ["puzzle", "puzzle"],
  ["learn", "book"],
] as const;

export function Home() {
  const { chosen, undecided, tables, tournaments } = me();
  const chooseVariant = (variant: string) => choose("variant", variant);
  return (
    <Page wide>
      <div class="home-head">
        <LanguageButton />
        <section class="hero">
          <Fan cards={["6S", "JD", "QC", "KH", "AS"]} />
          <div class="hero-text">
            <Title text={t("web-title")} />
            <p>{t("web-tagline")}</p>
          </div>
          <div class="hero-play stack">
            <LinkButton to="/play" kind="gold" icon="bolt" id="play">
              {t("web-play-now")}
            </LinkButton>
            {undecided ? (
              <>
                <VariantQuestion onChange={chooseVariant} />
                <a class="aside" href="#/learn" data-testid="never-played">
                  {t("web-never-played")}
                </a>
              </>
            ) : (
              <VariantPicker value={chosen.variant} onChange={chooseVariant} />
            )}
            <Crowd />
          </div>
        </section>
      </div>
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
