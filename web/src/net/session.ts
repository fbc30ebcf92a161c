import { batch, computed, signal } from "@preact/signals";
import { browserStorage, tabStorage } from "../app/storage";
import { telegram } from "../app/telegram";
import { loadTexts, t } from "../app/text";
import { showError, showToast } from "../app/toast";
import { DEFAULTS } from "../players/preferences";
import { call, credentials, offline, type Refusal } from "./api";
import type { Me, MeFrame, SiteInfo } from "./api.gen";
import { Backoff } from "./backoff";

type Choices = Me["preferences"];

/** Choices that the server has not confirmed. The browser keeps them too, for the next visit. */
const unsaved = signal<Choices>({});

function stored(): Choices {
  try {
    return { ...JSON.parse(browserStorage.get("unsaved") ?? "{}") };
  } catch {
    return {};
  }
}

/** Other tabs store theirs in the same place, so each change is made to what is there now. */
function update(change: (choices: Choices) => Choices): void {
  unsaved.value = change(unsaved.peek());
  browserStorage.set("unsaved", JSON.stringify(change(stored())));
}

const hold = (choices: Choices) => update((held) => ({ ...held, ...choices }));

/** A newer choice of the same setting stays. */
const release = (name: string, value: unknown) =>
  update(({ [name]: kept, ...others }) =>
    kept === undefined || kept === value ? others : { ...others, [name]: kept },
  );

const RETRY_MS = 2000;

const self = signal<Me | null>(null);
const siteInfo = signal<SiteInfo | null>(null);
export const revision = signal("");

/** With the choices that are still on their way. */
const shown = computed(() => {
  const saved = self.value;
  const { language = saved?.language, ...chosen } = unsaved.value;
  const undecided = saved?.undecided && !chosen.variant;
  return saved && { ...saved, language, undecided, chosen: { ...saved.chosen, ...chosen } };
});

export const ownSettings = computed(() => ({ ...self.value?.preferences, ...unsaved.value }));

export const signedIn = () => self.value !== null;

/** Screens are drawn only once the player is signed in. */
export const me = () => shown.value as Me;
export const site = () => siteInfo.value as SiteInfo;

export function updateMe(next: Me | MeFrame): void {
  self.value = next;
  if ("revision" in next && next.revision) revision.value = next.revision;
  loadTexts(next.language).catch(() => showError(offline()));
}

async function sendUnsaved(): Promise<void> {
  for (const [name, value] of Object.entries(unsaved.peek())) {
    try {
      const next = await (name in DEFAULTS
        ? call("settings/change", { preferences: { [name]: value } })
        : call("profile/choose", { name, value: String(value) }));
      batch(() => {
        updateMe(next);
        release(name, value);
      });
    } catch (refusal) {
      if (!(refusal as Refusal).final) throw refusal;
      release(name, value);
      showError(refusal);
    }
  }
}

let sending = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
const backoff = new Backoff();

/** Once every choice is saved. They go one at a time, so the last is the one kept. */
export function allSaved(): Promise<void> {
  const sent = sending.then(sendUnsaved);
  sending = sent.then(
    () => backoff.reset(),
    (refusal) => {
      clearTimeout(retry);
      retry = setTimeout(allSaved, backoff.after(refusal, RETRY_MS));
    },
  );
  return sent;
}

/** Shows the choices at once, and saves each by itself as soon as it can. */
export function save(choices: Choices): Promise<void> {
  hold(choices);
  return allSaved().catch(() => showToast(t("web-saved-later")));
}

/** Sets one of the preferences that the chat shares, or the language. */
export const choose = (name: keyof Me["chosen"] | "language", value: string) =>
  save({ [name]: value });

/** Takes up the saved session, or becomes the Telegram user or a new guest. */
export async function signIn(): Promise<void> {
  const initData = telegram.value?.initData;
  // Telegram's accounts share one browser storage, so a session there belongs to one launch.
  const storage = initData ? tabStorage : browserStorage;
  const key = initData ? `token-${new URLSearchParams(initData).get("hash")}` : "token";
  const enter = async () => {
    const token = storage.get(key) ?? (credentials.token || null);
    const welcome = await call("session", { token, initData });
    credentials.token = welcome.token;
    storage.set(key, welcome.token);
    return welcome;
  };
  // Two tabs opened at once must not become two guests.
  const welcome = await (navigator.locks && !initData && window === top
    ? navigator.locks.request("durak-sign-in", enter)
    : enter());
  await loadTexts(welcome.me.language);
  hold(stored());
  siteInfo.value = welcome.site;
  self.value = welcome.me;
  allSaved();
}
