import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../app/text";
import { showToast } from "../app/toast";
import { call } from "../net/api";
import { type Phrase, phraseValues, type Reaction, reactionValues } from "../net/api.gen";
import { site } from "../net/session";
import type { Reactions, ReceivedFrame } from "../tables/useTable";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

interface PickerProps {
  frame: ReceivedFrame;
  seat: number;
  reactions: Reactions;
}

/** The result covers the seats, and with them what is said there. */
function useToastOverResult(frame: ReceivedFrame, reactions: Reactions): void {
  const said = frame.seats.map(({ name }, at) => ({ name, id: 0, ...reactions.bySeat[at + 1] }));
  const last = said.reduce((latest, one) => (one.id > latest.id ? one : latest));
  useEffect(() => {
    if (!frame.game?.result || !last.text) return;
    showToast(t("web-said", { name: isolated(last.name), text: last.text }));
  }, [last.id]);
}

export function ReactionPicker({ frame, seat, reactions }: PickerProps) {
  const [open, setOpen] = useState(false);
  useToastOverResult(frame, reactions);
  const send = async (reaction: Reaction) => {
    setOpen(false);
    await call("tables/react", { table: frame.token, reaction });
    reactions.show(seat, reaction);
  };
  const say = async (phrase: Phrase) => {
    setOpen(false);
    await call("tables/say", { table: frame.token, phrase });
    reactions.say(seat, phrase);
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
          <div class="phrases">
            {phraseValues.map((phrase) => (
              <Button key={phrase} id={`phrase-${phrase}`} onPress={() => say(phrase)}>
                {t(`web-phrase-${phrase}`)}
              </Button>
            ))}
          </div>
          {frame.own?.side && frame.status === "playing" && (
            <p class="note">{t("web-phrases-opponents-only")}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
