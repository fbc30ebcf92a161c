import { useState } from "preact/hooks";
import { t } from "../app/text";
import { showError } from "../app/toast";
import { call } from "../net/api";
import { me } from "../net/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

/** What a moderator has done. The server keeps it until it has been read. */
export function SanctionNotice() {
  // It closes at once, even offline, since it may be covering a game.
  const [closed, setClosed] = useState<string[]>([]);
  const news = me().sanctions.find(({ id, lifted }) => !closed.includes(`${id} ${lifted}`));
  if (!news) return null;
  const close = () => {
    setClosed([...closed, `${news.id} ${news.lifted}`]);
    call("sanctions/read", { sanction: news.id, lifted: news.lifted }).catch(showError);
  };
  return (
    <Dialog title={t("web-sanction")} onClose={close}>
      <p data-testid="sanction">{news.text}</p>
      <Button kind="primary" id="understood" onPress={close}>
        {t("web-sanction-read")}
      </Button>
    </Dialog>
  );
}
