import { t } from "../app/text";
import { warning } from "../net/api";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

/** Asks an entrant of a tournament before any call takes them to another timed game. */
export function RoundWarning() {
  if (!warning.value) return null;
  const { text, answer } = warning.value;
  return (
    <Dialog title={t("web-round-due")} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="buttons">
        <Button id="wait" onPress={() => answer(false)}>
          {t("web-cancel")}
        </Button>
        <Button kind="primary" id="play-anyway" onPress={() => answer(true)}>
          {t("web-play-anyway")}
        </Button>
      </div>
    </Dialog>
  );
}
