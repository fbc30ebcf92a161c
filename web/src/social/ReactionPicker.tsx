import { useState } from "preact/hooks";
import { t } from "../app/text";
import { call } from "../net/api";
import { type Reaction, reactionValues } from "../net/api.gen";
import { site } from "../net/session";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function ReactionPicker(props: { table: string; onSent: (reaction: string) => void }) {
  const [open, setOpen] = useState(false);
  const send = async (reaction: Reaction) => {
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
            {reactionValues.map((reaction) => (
              <Button key={reaction} id={`reaction-${reaction}`} onPress={() => send(reaction)}>
                <span aria-hidden="true">{site().reactions[reaction]}</span>
                {t(`web-reaction-${reaction}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
