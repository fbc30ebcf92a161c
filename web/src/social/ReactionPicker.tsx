import { useState } from "preact/hooks";
import { t } from "../app/text";
import { call } from "../net/api";
import { site } from "../net/session";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function ReactionPicker(props: { table: string; onSent: (reaction: string) => void }) {
  const [open, setOpen] = useState(false);
  const send = async (reaction: string) => {
    setOpen(false);
    await call("tables/react", { table: props.table, reaction });
    props.onSent(reaction);
  };
  return (
    <>
      <IconButton icon="smile" id="react" label={t("web-react")} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={t("web-react")} onClose={() => setOpen(false)}>
          <div class="reactions">
            {Object.entries(site().reactions).map(([reaction, emoji]) => (
              <Button key={reaction} id={`reaction-${reaction}`} onPress={() => send(reaction)}>
                <span aria-hidden="true">{emoji}</span>
                {t(`web-reaction-${reaction}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
