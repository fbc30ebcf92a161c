import { call } from "../net/api";
import { site } from "../net/session";
import { telegram } from "./telegram";
import { t } from "./text";
import { showToast } from "./toast";

const root = () => site().url?.replace(/\/*$/, "/") ?? location.origin + location.pathname;

/** The address of a screen, without Telegram's launch parameters. */
export const linkTo = (path: string) => `${root()}#${path}`;

/** The token is in the query, so that the server can give a messenger the table's preview. */
export const linkToTable = (token: string) => `${root()}?t=${token}`;

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  // Read-only, so that a phone shows no keyboard.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  // Nothing outside an open sheet can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Whether it worked. If not, the caller must have the link on show. */
export async function copy(text: string, done = t("web-copied")): Promise<boolean> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // There is no clipboard without HTTPS, nor in some of Telegram's apps.
    copied = copyBySelecting(text);
  }
  showToast(copied ? done : t("web-copy-yourself"));
  return copied;
}

export const canShare = () => telegram.value !== null || "share" in navigator;

/** In Telegram it offers the chats, with a link that leads to the bot. */
export async function share(text: string, url: string, start: string): Promise<void> {
  if (!telegram.value) return navigator.share({ text, url }).catch(() => undefined);
  const link = site().bot ? `https://t.me/${site().bot}?start=${start}` : url;
  telegram.value.open(
    `https://t.me/share/url?url=${encodeURIComponent(link)}&text=${encodeURIComponent(text)}`,
  );
}

export const shareTable = (token: string) =>
  share(t("web-share-text"), linkToTable(token), `t_${token}`);

/** Saves the record of this table's game, or else the player's own data. */
export async function download(table?: string): Promise<void> {
  if (telegram.value) {
    // Its web view ignores a file that the page has made.
    const { name, path } = await call("downloads/offer", { table });
    return telegram.value.download(root() + path, name);
  }
  const { name, text } = await (table ? call("games/record", { table }) : ownData());
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function ownData() {
  const { data } = await call("profile/export");
  return { name: "durak-data.json", text: JSON.stringify(data, null, 2) };
}
