import { useState } from "preact/hooks";
import { t } from "../app/text";
import { showError, showToast } from "../app/toast";
import { call } from "../net/api";
import { me, site, updateMe } from "../net/session";
import { Stats } from "../ratings/Stats";
import { LinkButton } from "../ui/Button";
import { Avatar } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { Privacy } from "./Privacy";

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
      <Await loaded={loaded}>{(answer) => <Stats {...answer} />}</Await>
      <Privacy otherBrowsers={loaded.answer?.otherBrowsers ?? 0} onChange={loaded.reload} />
    </Page>
  );
}
