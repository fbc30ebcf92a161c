import { useVisitState } from "../app/route";
import { cardName, format, t } from "../app/text";
import type { Card } from "../art/cards";
import type { SetupInfo, Variant } from "../net/api.gen";
import { me } from "../net/session";
import { VariantPicker } from "../tables/options";
import { LinkButton } from "../ui/Button";
import { CardFace } from "../ui/Cards";

import { Page, Panel } from "../ui/Page";

const THROWING = ["goal", "cards", "lead", "defence", "throwing"];
const TOPICS: Record<Variant, string[]> = {
  simple: ["goal", "cards", "combinations", "defence"],
  "throw-in": THROWING,
  transfer: [...THROWING, "transfer"],
};
const CUSTOMS = ["teams", "showing", "transfers", "draws", "first", "next", "redeal", "match"];

/** By topic: groups of cards that its text speaks of. */
const EXAMPLES: Record<string, Card[][] | undefined> = {
  cards: [
    ["9S", "10S"],
    ["9S", "6H"],
  ],
  combinations: [["9S"], ["6S", "6D", "8C"], ["7S", "7D", "8S", "8C", "JD"]],
  throwing: [["7S", "JS"], ["7D"], ["JC"]],
  transfer: [["7S", "7D"]],
};

function Example({ cards }: { cards: Card[] }) {
  return (
    <span role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card) => (
        <span key={card}>
          <CardFace card={card} />
        </span>
      ))}
    </span>
  );
}

type Values = Record<string, string | number>;

function Topics({ topics, values = {} }: { topics: string[]; values?: Values }) {
  return (
    <>
      {topics.map((topic) => (
        <div key={topic} class="topic">
          <h2>{format(`rules-${topic}-title`, values)}</h2>
          <p>{format(`rules-${topic}`, values)}</p>
          <div class="examples">
            {EXAMPLES[topic]?.map((cards) => (
              <Example key={cards.join()} cards={cards} />
            ))}
          </div>
        </div>
      ))}
    </>
  );
}

/** A house rule that `setup` does not name is explained with its default value. */
export function RulesText({ setup }: { setup: Pick<SetupInfo, "variant"> & { deck?: string } }) {
  const values: Values = { first: "usual", ...setup, deck: Number(setup.deck ?? 36) };
  const chosen = [
    values.teams === "on" && "teams",
    "ending",
    "epaulettes",
    (values.next ?? "usual") !== "usual" && "next",
    values.redeal === "on" && "redeal",
    (values.match ?? "1") !== "1" && "match",
    "clock",
  ].filter((topic) => topic !== false);
  return (
    <>
      <Topics topics={[...TOPICS[setup.variant], ...chosen]} values={values} />
      <div class="topic">
        <h2>{t("web-rules-controls-title")}</h2>
        <p>{t("web-rules-controls")}</p>
      </div>
    </>
  );
}

export function Rules() {
  const [variant, setVariant] = useVisitState("variant", me().chosen.variant);
  return (
    <Page title={t("web-rules")} back="/learn">
      <VariantPicker value={variant} onChange={setVariant} />
      <Panel>
        <RulesText setup={{ variant: variant as Variant }} />
      </Panel>
      <Panel title={t("rules-customs")}>
        <p>{t("rules-customs-intro")}</p>
        <Topics topics={CUSTOMS} />
      </Panel>
      <LinkButton to="/computer" kind="primary" icon="robot">
        {t("web-computer")}
      </LinkButton>
    </Page>
  );
}
