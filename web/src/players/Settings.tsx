import type { ComponentChildren } from "preact";
import { change, dark, settings, sound } from "../app/settings";
import { telegram } from "../app/telegram";
import { language, t } from "../app/text";
import { CardBack, CardFace, CHOICES, Cloth, type Look } from "../art";
import { choose, me } from "../net/session";
import { SOUNDS } from "../sound";
import { Options, Switch } from "../ui/fields";
import { Page, Panel } from "../ui/Page";

const LANGUAGES = { en: "English", ru: "Русский" };

interface PartProps<Part extends keyof typeof CHOICES> {
  part: Part;
  picture?: (value: Look[Part]) => ComponentChildren;
}

function LookPart<Part extends keyof typeof CHOICES>({ part, picture }: PartProps<Part>) {
  return (
    <Options<string>
      name={part}
      legend={t(`felt-${part}`)}
      values={CHOICES[part]}
      value={settings.value[part]}
      label={(value) => t(`felt-${part}-${value}`)}
      picture={picture as ((value: string) => ComponentChildren) | undefined}
      onChange={(value) => change({ [part]: value })}
    />
  );
}

function Toggle({ name, label }: { name: "fourColour" | "haptics"; label: string }) {
  const onChange = (on: boolean) => change({ [name]: on });
  return <Switch name={name} label={label} on={settings.value[name]} onChange={onChange} />;
}

function Sounds() {
  return (
    <Panel title={t("web-sounds")}>
      <label class="slider">
        {t("web-volume")}
        <input
          type="range"
          data-testid="volume"
          max={1}
          step={0.1}
          value={settings.value.volume}
          onChange={(event) => {
            change({ volume: event.currentTarget.valueAsNumber });
            sound("card");
          }}
        />
      </label>
      {SOUNDS.map((kind) => (
        <Switch
          key={kind}
          name={`sound-${kind}`}
          label={t(`felt-sound-${kind}`)}
          on={settings.value[`sound-${kind}`]}
          onChange={(on) => {
            change({ [`sound-${kind}`]: on });
            sound(kind);
          }}
        />
      ))}
      {telegram.value && <Toggle name="haptics" label={t("web-haptics")} />}
    </Panel>
  );
}

export function SettingsForm() {
  const look = settings.value;
  return (
    <div class="columns">
      <div class="stack">
        <Panel title={t("web-look")}>
          <LookPart part="view" />
          <LookPart
            part="face"
            picture={(face) => (
              <CardFace card="QD" look={{ ...look, face }} language={language.value} />
            )}
          />
          <LookPart part="back" picture={(back) => <CardBack back={back} />} />
          <LookPart part="cloth" picture={(cloth) => <Cloth cloth={cloth} dark={dark.value} />} />
          <Toggle name="fourColour" label={t("felt-fourColour")} />
        </Panel>
        <Sounds />
      </div>
      <div class="stack">
        <Panel title={t("web-your-hand")}>
          <LookPart part="size" />
          <LookPart part="order" />
          <LookPart part="hand" />
          <LookPart part="speed" />
        </Panel>
        <Panel title={t("web-general")}>
          <LookPart part="theme" />
          <Options
            name="language"
            legend={t("web-language")}
            values={["en", "ru"]}
            value={me().language}
            label={(code) => LANGUAGES[code]}
            onChange={(code) => choose("language", code)}
          />
          {(["reactions", "invitations"] as const).map((what) => (
            <Switch
              key={what}
              name={what}
              label={t(`web-allow-${what}`)}
              on={me().chosen[`mute_${what}`] === "off"}
              onChange={(on) => choose(`mute_${what}`, on ? "off" : "on")}
            />
          ))}
        </Panel>
      </div>
    </div>
  );
}

export function Settings() {
  return (
    <Page title={t("web-settings")} wide>
      <SettingsForm />
    </Page>
  );
}
