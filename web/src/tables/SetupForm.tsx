import { dotted, t } from "../app/text";
import type { DraftInfo } from "../net/api.gen";
import { Fold, Options } from "../ui/fields";
import { aboutOption, differences, valueName, variantLabel } from "./options";

interface FormProps extends DraftInfo {
  onChoose: (option: string, value: string) => void;
}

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
  return (
    <>
      <Options
        bare
        name="set"
        legend={t("web-rules")}
        values={sets}
        value={ruleSet}
        label={(name) => t(`set-${name}`)}
        detail={(name) => t(name === "own" ? "web-own-set-about" : `about-set-${name}`)}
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
