import { dotted, isolated, t } from "../app/text";
import type { DraftInfo, Listing, SetupInfo } from "../net/api.gen";
import { me } from "../net/session";
import { Options } from "../ui/fields";
import { Emblem, Row } from "../ui/lists";

export const variantName = (variant: string) => t(`variant-${variant}`);
export const nameList = (names: string[]) => names.map(isolated).join(", ");

function valueName(option: string, value: string): string {
  if (option === "variant") return variantName(value);
  if (option === "seats" || option === "deck") return value;
  if (option !== "clock") return t(`option-${option}-${value}`);
  const seconds = Number(value);
  if (!seconds) return t("web-clock-none");
  return seconds % 60
    ? t("web-seconds", { count: seconds })
    : t("web-minutes", { count: seconds / 60 });
}

/** "Throw-in · 36 cards · 1 min" */
export function summary({ variant, deck, clock }: SetupInfo): string {
  const cards = deck && t("web-cards", { count: Number(deck) });
  const time = clock === "0" ? t("web-no-clock") : valueName("clock", clock);
  return dotted(variantName(variant), cards, time);
}

interface FormProps extends DraftInfo {
  onChoose: (option: string, value: string) => void;
}

export function SetupForm({ setup, choices, onChoose }: FormProps) {
  return Object.entries(choices).map(([option, values]) => {
    const value = setup[option] ?? "";
    const explained = option === "variant" || option === "passing";
    return (
      <Options
        key={option}
        name={option}
        legend={t(`option-${option}`)}
        // The operator's default clock need not be one of the choices.
        values={values.includes(value) ? values : [value, ...values]}
        value={value}
        label={(one) => valueName(option, one)}
        note={explained ? t(`about-${option}-${value}`) : undefined}
        onChange={(one) => onChoose(option, one)}
      />
    );
  });
}

interface FactsProps {
  setup: SetupInfo;
  /** Lists only these options, each with its value then and now. */
  before?: Record<string, string>;
}

export function SetupFacts({ setup, before }: FactsProps) {
  return (
    <dl class="facts" data-testid={before && "changes"}>
      {Object.entries(before ?? setup).map(([option, value]) => (
        <div key={option}>
          <dt>{t(`option-${option}`)}</dt>
          <dd>
            {before && [<del key="before">{valueName(option, value)}</del>, " → "]}
            {valueName(option, setup[option] ?? "")}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function TableRow({ table }: { table: Listing }) {
  const inLobby = table.status === "lobby";
  return (
    <Row
      id="table-row"
      to={`/t/${table.token}`}
      lead={<Emblem icon={inLobby ? "people" : table.kind === "tournament" ? "cup" : "cards"} />}
      title={nameList(table.names)}
      detail={summary(table.setup)}
    >
      {table.awaited && <span class="badge gold">{t("web-your-turn")}</span>}
      {inLobby && <span class="badge">{`${table.names.length}/${table.setup.seats}`}</span>}
    </Row>
  );
}

export function VariantPicker(props: { value: string; onChange: (variant: string) => void }) {
  const field = { name: "variant", legend: t("option-variant"), label: variantName };
  return <Options bare {...field} values={me().choices.variant} {...props} />;
}
