import { site } from "../net/session";
import { telegram } from "./telegram";
import { t } from "./text";
import { showToast } from "./toast";

/** The address of a screen, without Telegram's launch parameters. */
export const linkTo = (path: string) =>
  `${site().url?.replace(/\/*$/, "/") ?? location.origin + location.pathname}#${path}`;

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showToast(t("web-copied"));
  } catch {
    // There is no clipboard without HTTPS, nor in some of Telegram's apps.
    showToast(t("web-copy-yourself"));
  }
}

export const canShare = () => telegram.value !== null || "share" in navigator;

/** In Telegram it offers the chats, with a link that leads to the bot. */
export async function shareTable(token: string): Promise<void> {
  const text = t("web-share-text");
  const url = linkTo(`/t/${token}`);
  if (!telegram.value) return navigator.share({ text, url }).catch(() => undefined);
  const link = site().bot ? `https://t.me/${site().bot}?start=t_${token}` : url;
  telegram.value.open(
    `https://t.me/share/url?url=${encodeURIComponent(link)}&text=${encodeURIComponent(text)}`,
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
