import { useState } from "preact/hooks";
import { goToTable } from "../app/route";
import { t } from "../app/text";
import { allSaved, choose, me } from "../net/session";
import { variantLabel } from "../tables/options";
import { Button } from "../ui/Button";
import { Options, Switch } from "../ui/fields";
import { Page, Panel } from "../ui/Page";

export function ComputerScreen() {
  const { chosen, choices } = me();
  const field = (name: keyof typeof chosen) => ({
    name,
    values: choices[name],
    value: chosen[name],
    onChange: (value: string) => choose(name, value),
  });
  const [wanted, setWanted] = useState(false);
  const evenSides = chosen.variant !== "simple" && ["4", "6"].includes(chosen.computer_seats);
  const teams = wanted && evenSides;
  // The game is dealt by the saved choices, so it waits for the last of them.
  const deal = () =>
    allSaved().then(() => goToTable("tables/against-computer", { classic: true, teams }));
  return (
    <Page title={t("web-computer")} back="/">
      <Panel>
        <Options
          {...field("variant")}
          legend={t("option-variant")}
          label={variantLabel}
          note={t(`about-variant-${chosen.variant}`)}
        />
        <Options
          {...field("computer_level")}
          legend={t("web-level")}
          label={(level) => t(`web-level-${level}`)}
        />
        <Options {...field("computer_seats")} legend={t("option-seats")} label={String} />
        {evenSides && (
          <Switch name="teams" label={t("web-in-teams")} on={teams} onChange={setWanted} />
        )}
        <p class="note">{t("web-computer-note")}</p>
      </Panel>
      <Button kind="primary" icon="cards" id="deal" onPress={deal}>
        {t("web-deal")}
      </Button>
    </Page>
  );
}
