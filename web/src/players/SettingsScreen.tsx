import type { ComponentChildren } from "preact";
import { changeSettings, settings, sound } from "../app/settings";
import { telegram } from "../app/telegram";
import { t } from "../app/text";
import { CHOICES, type Look } from "../art/look";
import { choose, me } from "../net/session";
import { SOUNDS } from "../sound";
import { CardBack, CardFace, Cloth } from "../ui/Cards";
import { Options, Switch } from "../ui/fields";
import { Page, Panel } from "../ui/Page";
import { LanguagePicker } from "./Language";

interface LookSettingProps<Name extends keyof typeof CHOICES> {
  part: Name;
  picture?: (value: Look[Name]) => ComponentChildren;
}

function LookSetting<Name extends keyof typeof CHOICES>({ part, picture }: LookSettingProps<Name>) {
  return (
    <Options<string>
      name={part}
      legend={t(`web-look-${part}`)}
      values={CHOICES[part]}
      value={settings.value[part]}
      label={(value) => t(`web-look-${part}-${value}`)}
      picture={picture as ((value: string) => ComponentChildren) | undefined}
      onChange={(value) => changeSettings({ [part]: value })}
    />
  );
}

function Toggle({ name, label }: { name: "fourColour" | "haptics"; label: string }) {
  const onChange = (on: boolean) => changeSettings({ [name]: on });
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
            changeSettings({ volume: event.currentTarget.valueAsNumber });
            sound("card");
          }}
        />
      </label>
      {SOUNDS.map((kind) => (
        <Switch
          key={kind}
          name={`sound-${kind}`}
          label={t(`web-sound-${kind}`)}
          on={settings.value[`sound-${kind}`]}
          onChange={(on) => {
            changeSettings({ [`sound-${kind}`]: on });
            sound(kind);
          }}
        />
      ))}
      {telegram.value && <Toggle name="haptics" label={t("web-haptics")} />}
    </Panel>
  );
}

export function SettingsForm() {
  // Announcements come in Telegram, which a guest has not linked.
  const received = (["reactions", "invitations", "announcements"] as const).filter(
    (what) => what !== "announcements" || !me().guest,
  );
  return (
    <div class="columns">
      <div class="stack">
        <Panel title={t("web-look")}>
          <LookSetting part="view" />
          <LookSetting part="face" picture={(face) => <CardFace card="QD" face={face} />} />
          <LookSetting part="back" picture={(back) => <CardBack back={back} />} />
          <LookSetting part="cloth" picture={(cloth) => <Cloth cloth={cloth} />} />
          <Toggle name="fourColour" label={t("web-look-fourColour")} />
        </Panel>
        <Sounds />
      </div>
      <div class="stack">
        <Panel title={t("web-your-hand")}>
          <LookSetting part="size" />
          <LookSetting part="order" />
          <LookSetting part="hand" />
          <LookSetting part="speed" />
        </Panel>
        <Panel title={t("web-general")}>
          <LookSetting part="theme" />
          <LanguagePicker />
          {received.map((what) => (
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

export function SettingsScreen() {
  return (
    <Page title={t("web-settings")} wide>
      <SettingsForm />
    </Page>
  );
}
