import { t } from "../app/text";
import { useVisitState } from "../app/useVisitState";
import type { Card } from "../art/cards";
import { me } from "../net/session";
import { VARIANTS, type Variant } from "../net/shapes";
import { cardName } from "../play/table/narration";
import { variantName } from "../tables/options";
import { LinkButton } from "../ui/Button";
import { CardFace } from "../ui/Cards";
import { Options } from "../ui/fields";
import { Page, Panel } from "../ui/Page";

const THROWING = ["goal", "cards", "lead", "defence", "throwing"];
const TOPICS: Record<Variant, string[]> = {
  simple: ["goal", "cards", "combinations", "defence", "ending", "clock", "controls"],
  "throw-in": [...THROWING, "ending", "clock", "controls"],
  transfer: [...THROWING, "transfer", "ending", "clock", "controls"],
};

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

export function RulesText({ variant }: { variant: Variant }) {
  return (
    <>
      {TOPICS[variant].map((topic) => (
        <div key={topic} class="topic">
          <h2>{t(`web-rules-${topic}-title`)}</h2>
          <p>{t(`web-rules-${topic}`, { variant })}</p>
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

export function Rules() {
  const [variant, setVariant] = useVisitState("variant", me().chosen.variant as Variant);
  return (
    <Page title={t("web-rules")} back="/">
      <Options
        bare
        name="variant"
        legend={t("web-option-variant")}
        values={VARIANTS}
        value={variant}
        label={variantName}
        onChange={setVariant}
      />
      <Panel>
        <RulesText variant={variant} />
      </Panel>
      <LinkButton to="/computer" kind="primary" icon="robot">
        {t("web-computer")}
      </LinkButton>
    </Page>
  );
}
