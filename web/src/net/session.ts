import { signal } from "@preact/signals";
import { preferencesFrom } from "../app/preferences";
import { settings } from "../app/settings";
import { browserShelf, tabShelf } from "../app/shelf";
import { telegram } from "../app/telegram";
import { loadTexts } from "../app/text";
import { complain } from "../app/toast";
import { call, credentials, offline } from "./api";
import type { Me, Site, Welcome } from "./shapes";

const self = signal<Me | null>(null);
const facts = signal<Site | null>(null);

export const signedIn = () => self.value !== null;

/** Screens are drawn only once the player is signed in. */
export const me = () => self.value as Me;
export const site = () => facts.value as Site;

export function updateMe(next: Me): void {
  self.value = next;
  loadTexts(next.language).catch(() => complain(offline()));
}

/** Sets one of the preferences that the chat shares, or the language. */
export const choose = (name: keyof Me["chosen"] | "language", value: string) =>
  call<Me>("profile/choose", { name, value }).then(updateMe, complain);

/** Takes up the saved session, or becomes the Telegram user or a new guest. */
export async function signIn(): Promise<void> {
  const initData = telegram.value?.initData;
  // Telegram's accounts share one browser storage, so a session there belongs to one launch.
  const shelf = initData ? tabShelf : browserShelf;
  const key = initData ? `token-${new URLSearchParams(initData).get("hash")}` : "token";
  const enter = async () => {
    const token = shelf.get(key) ?? (credentials.token || null);
    const welcome = await call<Welcome>("session", { token, initData });
    credentials.token = welcome.token;
    shelf.set(key, welcome.token);
    return welcome;
  };
  // Two tabs opened at once must not become two guests.
  const welcome = await (navigator.locks && !initData && window === top
    ? navigator.locks.request("durak-sign-in", enter)
    : enter());
  await loadTexts(welcome.me.language);
  settings.value = preferencesFrom(welcome.preferences);
  facts.value = welcome.site;
  self.value = welcome.me;
}
