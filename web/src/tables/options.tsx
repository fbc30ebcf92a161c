import { dotted, isolated, t } from "../app/text";
import type { Listing, SetupInfo } from "../net/api.gen";
import { me, site } from "../net/session";
import { Options } from "../ui/fields";
import { Emblem, Row } from "../ui/lists";

const CLASSIC_DECK = "36";

export const variantName = (variant: string) => t(`variant-${variant}`);
/** Other games go by the name of Simple too, so where a game is chosen it says which it is. */
export const variantLabel = (variant: string) =>
  variant === "simple" ? t("set-simple") : variantName(variant);
export const nameList = (names: string[]) => names.map(isolated).join(", ");

export function valueName(option: string, value: string): string {
  if (option === "variant") return variantLabel(value);
  if (option === "seats" || option === "deck") return value;
  if (option !== "clock") return t(`option-${option}-${value}`);
  const seconds = Number(value);
  if (!seconds) return t("web-clock-none");
  return seconds % 60
    ? t("web-seconds", { count: seconds })
    : t("web-minutes", { count: seconds / 60 });
}

/** Those of `options` that differ from the classic rules. */
function unusual(setup: SetupInfo, options = Object.keys(setup)): string[] {
  const classic: Record<string, string> = { ...site().classic, deck: CLASSIC_DECK };
  return options.filter((option) => option in classic && setup[option] !== classic[option]);
}

/** "24 cards", "no draws" */
export const differences = (setup: SetupInfo, options?: string[]) =>
  unusual(setup, options).map((option) =>
    option === "deck"
      ? t("web-cards", { count: Number(setup.deck) })
      : t(`summary-${option}-${setup[option]}`),
  );

/** "Throw-in · no draws · 1 min" */
export function summary(setup: SetupInfo): string {
  const time = setup.clock === "0" ? t("web-no-clock") : valueName("clock", setup.clock);
  // A custom can be longer than a row is wide, so it may break.
  return [dotted(variantLabel(setup.variant)), ...differences(setup), dotted(time)].join(
    "\u00a0· ",
  );
}

/** The line that explains a choice, unless it is a plain number. */
export const aboutOption = (option: string, value: string) =>
  ["seats", "deck", "clock"].includes(option) ? undefined : t(`about-${option}-${value}`);

interface FactsProps {
  setup: SetupInfo;
  /** Lists only these options, each with its value then and now. */
  before?: Record<string, string>;
}

/** The game, the seats and the clock, and whatever differs from the classic rules. */
export function SetupFacts({ setup, before }: FactsProps) {
  const explained = unusual(setup);
  const listed = before ? Object.keys(before) : ["variant", "seats", "clock", ...explained];
  return (
    <dl class="facts" data-testid={before ? "changes" : "facts"}>
      {listed.map((option) => {
        // A change of game takes its options away with it.
        const value = setup[option] ?? site().classic[option] ?? CLASSIC_DECK;
        const about = explained.includes(option) && aboutOption(option, value);
        return (
          <div key={option}>
            <dt>{t(`option-${option}`)}</dt>
            <dd>
              {before && [<del key="before">{valueName(option, before[option] ?? "")}</del>, " → "]}
              {valueName(option, value)}
            </dd>
            {about && <dd class="note">{about}</dd>}
          </div>
        );
      })}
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

interface PickerProps {
  value: string;
  onChange: (variant: string) => void;
}

export function VariantPicker(props: PickerProps) {
  const field = { name: "variant", legend: t("option-variant"), label: variantLabel };
  return <Options bare {...field} values={me().choices.variant} {...props} />;
}

/** For someone who has not said yet. The game that most people know comes first. */
export function VariantQuestion({ onChange }: Pick<PickerProps, "onChange">) {
  const [simple = "", ...others] = me().choices.variant;
  return (
    <Options
      name="variant"
      legend={t("web-which-game")}
      values={[...others, simple]}
      value={null}
      label={variantLabel}
      detail={(variant) => t("web-which-game-about", { variant })}
      onChange={onChange}
    />
  );
}
