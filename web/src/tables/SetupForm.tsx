import { useState } from "preact/hooks";
import { dotted, t } from "../app/text";
import type { DraftInfo } from "../net/api.gen";
import { Fold, Options } from "../ui/fields";
import { aboutOption, differences, valueName, variantLabel } from "./options";

interface FormProps extends DraftInfo {
  onChoose: (option: string, value: string) => void;
}

const UNNAMED = "unnamed";

/** Named sets, then the table itself. The single rules are one level down. */
export function SetupForm({ setup, choices, sections, sets, ruleSet, onChoose }: FormProps) {
  const field = (option: string) => {
    const [value = "", values = []] = [setup[option], choices[option]];
    // A seat's number needs no word before it, and there is no room for six of them.
    const label = (one: string) =>
      option === "first" && Number(one) ? one : valueName(option, one);
    return (
      <Options
        key={option}
        name={option}
        legend={t(`option-${option}`)}
        // The operator's default clock need not be one of the choices.
        values={values.includes(value) ? values : [value, ...values]}
        value={value}
        label={label}
        note={aboutOption(option, value)}
        onChange={(one) => onChoose(option, one)}
      />
    );
  };
  const { table = [], ...folded } = sections;
  // A row that came with a later change would move the options from under the finger.
  const [beganUnnamed] = useState(!ruleSet);
  const about = (name: string) =>
    name === UNNAMED
      ? dotted(...differences(setup)) || (aboutOption("variant", setup.variant) ?? "")
      : t(name === "own" ? "web-own-set-about" : `about-set-${name}`);
  return (
    <>
      <Options
        bare
        name="set"
        legend={t("web-rules")}
        values={beganUnnamed && !ruleSet ? [...sets, UNNAMED] : sets}
        value={ruleSet ?? UNNAMED}
        label={(name) => (name === UNNAMED ? variantLabel(setup.variant) : t(`set-${name}`))}
        detail={about}
        onChange={(name) => onChoose("set", name)}
      />
      {table.map(field)}
      {Object.entries(folded).map(([section, options]) => (
        <Fold
          key={section}
          name={`section-${section}`}
          title={t(`section-${section}`)}
          detail={
            dotted(
              options.includes("variant") && variantLabel(setup.variant),
              ...differences(setup, options),
            ) || t("web-no-customs")
          }
        >
          {options.map(field)}
        </Fold>
      ))}
    </>
  );
}
