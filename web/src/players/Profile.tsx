import { useState } from "preact/hooks";
import { dotted, t } from "../app/text";
import { showError, showToast } from "../app/toast";
import { call } from "../net/api";
import { me, site, updateMe } from "../net/session";
import type { Me, Tournament } from "../net/shapes";
import { variantName } from "../tables/options";
import { TournamentRow } from "../tournaments/Progress";
import { LinkButton } from "../ui/Button";
import { Avatar, ListPanel, Place, Row } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { Privacy } from "./Privacy";

interface Tally {
  games: number;
  won: number;
  lost: number;
}

interface Figures {
  total: Tally;
  streak: number;
  variants: {
    variant: string;
    points: number | null;
    provisional: boolean;
    rank: number | null;
    gamesToRank: number;
    people: Tally;
    computers: Tally;
  }[];
  trophies: (Tournament & { place: number })[];
  otherBrowsers: number;
}

function NameForm() {
  const [typed, setTyped] = useState<string | null>(null);
  const save = async (event: Event) => {
    event.preventDefault();
    if (typed === null) return;
    try {
      updateMe(await call<Me>("profile/rename", { name: typed.trim() || null }));
      setTyped(null);
      showToast(t("web-name-saved"));
    } catch (refusal) {
      showError(refusal);
    }
  };
  return (
    <form class="name-form" onSubmit={save}>
      <Avatar name={me().name} />
      <label>
        {t("web-name")}
        <input
          data-testid="name"
          dir="auto"
          maxLength={64}
          autoComplete="nickname"
          value={typed ?? me().name}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {typed !== null && (
        <button type="submit" class="button primary">
          {t("web-save")}
        </button>
      )}
    </form>
  );
}

const tallies = (people: Tally, computers: Tally) =>
  dotted(
    people.games > 0 && t("web-tally-people", { ...people }),
    computers.games > 0 && t("web-tally-computers", { ...computers }),
  ) || t("web-tally-none");

function Standing({ total, streak, variants, trophies }: Figures) {
  const counts = { games: total.games, won: total.won, lost: total.lost, streak };
  return (
    <>
      <dl class="counts">
        {Object.entries(counts).map(([name, count]) => (
          <div key={name}>
            <dt>{t(`web-count-${name}`)}</dt>
            <dd data-testid={`count-${name}`}>{count}</dd>
          </div>
        ))}
      </dl>
      <Panel title={t("web-ratings")}>
        <ul class="rows">
          {variants.map(
            ({ variant, points, provisional, rank, gamesToRank, people, computers }) => (
              <Row
                key={variant}
                title={variantName(variant)}
                detail={dotted(
                  tallies(people, computers),
                  provisional && t("web-rank-after", { count: gamesToRank }),
                )}
              >
                {rank && <span class="badge">{t("web-rank-badge", { rank })}</span>}
                <span class="figure">
                  {points === null ? "—" : points + (provisional ? "?" : "")}
                </span>
              </Row>
            ),
          )}
        </ul>
        <p class="note">{t("web-ratings-note")}</p>
      </Panel>
      <ListPanel title={t("web-trophies")}>
        {trophies.map((won) => (
          <TournamentRow key={won.token} tournament={won} lead={<Place place={won.place} />} />
        ))}
      </ListPanel>
    </>
  );
}

export function Profile() {
  const loaded = useCall<Figures>("profile");
  return (
    <Page title={t("web-profile")}>
      <Panel>
        <NameForm />
        <p class="note">{t(me().guest ? "web-guest-note" : "web-linked-note")}</p>
        {me().guest && site().bot && (
          <LinkButton to="/link" icon="send" id="link">
            {t("web-link")}
          </LinkButton>
        )}
      </Panel>
      <Await loaded={loaded}>{(figures) => <Standing {...figures} />}</Await>
      <Privacy otherBrowsers={loaded.answer?.otherBrowsers ?? 0} onChange={loaded.reload} />
    </Page>
  );
}
