import { useState } from "preact/hooks";
import { go } from "../app/route";
import { download } from "../app/sharing";
import { telegram } from "../app/telegram";
import { t } from "../app/text";
import { showToast } from "../app/toast";
import { call } from "../net/api";
import { me } from "../net/session";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Panel } from "../ui/Page";

async function exportData(): Promise<void> {
  const { data } = await call("profile/export");
  download("durak-data.json", JSON.stringify(data, null, 2));
}

/** The server then closes the socket, and the page signs in as someone new. */
async function erase(): Promise<void> {
  await call("profile/erase");
  go("/");
  showToast(t("web-erased"));
}

export function Privacy(props: { otherBrowsers: number; onChange: () => void }) {
  const [erasing, setErasing] = useState(false);
  return (
    <Panel title={t("web-privacy")}>
      <p class="note">{t("web-privacy-note")}</p>
      <div class="buttons">
        <Button icon="download" id="export" onPress={exportData}>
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
          <Button
            id="sign-out"
            onPress={() => call("profile/sign-out-others").then(props.onChange)}
          >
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
