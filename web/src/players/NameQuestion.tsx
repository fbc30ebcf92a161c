/** Before their first game with people, a guest is asked once what to call them. */
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { browserStorage } from "../app/storage";
import { isolated, t } from "../app/text";
import { showError } from "../app/toast";
import { type CallName, call, hooks } from "../net/api";
import { me, updateMe } from "../net/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

/** The calls that put a name in front of other people. */
const WITH_PEOPLE: CallName[] = [
  "tables/open",
  "tables/join",
  "tables/side",
  "tables/queue",
  "queue/enter",
  "friends/invite",
  "friends/accept",
  "tournaments/enter",
];

const goOn = signal<(() => void) | null>(null);
let answered: Promise<void> | undefined;

hooks.beforeCall = (name) => {
  if (!WITH_PEOPLE.includes(name) || !me().unnamed) return;
  if (browserStorage.get("name-asked")) return;
  answered ??= new Promise((resolve) => {
    goOn.value = resolve;
  });
  return answered;
};

/** For the new guest whom this browser becomes after an erasure. */
export function askNameAgain(): void {
  browserStorage.set("name-asked", "");
  answered = undefined;
}

/** However the sheet closes, what the guest was doing goes on. */
function finish(): void {
  browserStorage.set("name-asked", "yes");
  goOn.value?.();
  goOn.value = null;
}

export function NameQuestion() {
  const [typed, setTyped] = useState("");
  const save = async (event: Event) => {
    event.preventDefault();
    try {
      updateMe(await call("profile/rename", { name: typed.trim() }));
      finish();
    } catch (refusal) {
      showError(refusal);
    }
  };
  if (!goOn.value) return null;
  return (
    <Dialog title={t("web-ask-name-title")} onClose={finish}>
      <form class="stack" onSubmit={save}>
        <p>{t("web-ask-name")}</p>
        <div class="name-form">
          <label>
            {t("web-name")}
            <input
              required
              autofocus
              data-testid="first-name"
              dir="auto"
              maxLength={64}
              autoComplete="nickname"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        </div>
        <button type="submit" class="button primary" data-testid="save-name">
          {t("web-ask-name-go")}
        </button>
        <Button kind="quiet" id="stay-guest" onPress={finish}>
          {t("web-ask-name-skip", { name: isolated(me().name) })}
        </Button>
      </form>
    </Dialog>
  );
}
