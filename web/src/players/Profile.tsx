import { useState } from "preact/hooks";
import { go } from "../app/route";
import { download } from "../app/sharing";
import { telegram } from "../app/telegram";
import { t } from "../app/text";
import { showError, showToast } from "../app/toast";
import { call } from "../net/api";
import { me, site, updateMe } from "../net/session";
import { Stats } from "../ratings/Stats";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Avatar } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { askNameAgain } from "./NameQuestion";

/** The server then closes the socket, and the page signs in as someone new. */
async function erase(): Promise<void> {
  await call("profile/erase");
  askNameAgain();
  go("/");
  showToast(t("web-erased"));
}

function Privacy(props: { otherBrowsers: number; onChange: () => void }) {
  const [erasing, setErasing] = useState(false);
  const signOutOthers = () => call("profile/sign-out-others").then(props.onChange);
  return (
    <Panel title={t("web-privacy")}>
      <p class="note">{t("web-privacy-note")}</p>
      <div class="buttons">
        <Button icon="download" id="export" onPress={() => download()}>
          {t("web-export")}
        </Button>
        <Button id="erase" onPress={() => setErasing(true)}>
          {t("web-erase")}
        </Button>
        {!me().guest && !telegram.value && (
          <Button onPress={() => call("profile/sign-out").then(() => go("/"))}>
            {t("web-sign-out")}
          </Button>
        )}
        {props.otherBrowsers > 0 && (
          <Button id="sign-out" onPress={signOutOthers}>
            {t("web-sign-out-others", { count: props.otherBrowsers })}
          </Button>
        )}
      </div>
      {erasing && (
        <Confirm
          title={t("web-erase")}
          text={t(me().guest ? "web-erase-warning" : "web-erase-warning-linked")}
          action={t("web-erase-confirm")}
          onConfirm={erase}
          onClose={() => setErasing(false)}
        />
      )}
    </Panel>
  );
}

function NameForm() {
  const [typed, setTyped] = useState<string | null>(null);
  const save = async (event: Event) => {
    event.preventDefault();
    if (typed === null) return;
    try {
      updateMe(await call("profile/rename", { name: typed.trim() || null }));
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

export function Profile() {
  const loaded = useCall("profile");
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
      <LinkButton to="/history" icon="clock" id="history">
        {t("web-history")}
      </LinkButton>
      <Await loaded={loaded}>{(answer) => <Stats {...answer} />}</Await>
      <Privacy otherBrowsers={loaded.answer?.otherBrowsers ?? 0} onChange={loaded.reload} />
    </Page>
  );
}
