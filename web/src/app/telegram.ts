import { type Signal, signal } from "@preact/signals";
import { tabShelf } from "./storage";

export type Buzz = "pick" | "turn" | "success" | "error";

/** The Telegram app that shows this page. */
export interface Host {
  initData: string;
  /** The `startapp` parameter. */
  start: string | null;
  dark: Signal<boolean | null>;
  paint(colour: `#${string}`): void;
  buzz(kind: Buzz): void;
  /** Shows Telegram's Back button with this action, or hides it. */
  back(action: (() => void) | null): void;
  /** Lets the bot write to someone who has never pressed Start. Telegram asks them only once. */
  askToWrite(): void;
  open(telegramLink: string): void;
}

export const telegram = signal<Host | null>(null);

/** Loads the bridge only inside Telegram. */
export async function findTelegram(): Promise<void> {
  if (!location.hash.includes("tgWebAppData=") && !tabShelf.get("in-telegram")) return;
  telegram.value = (await import("./telegramHost")).connect();
  if (telegram.value) tabShelf.set("in-telegram", "yes");
}
