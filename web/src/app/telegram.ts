import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tabStorage } from "./storage";

export type Haptic = "pick" | "turn" | "success" | "error";

/** The Telegram app that shows this page. */
export interface TelegramApp {
  initData: string;
  /** The `startapp` parameter. */
  start: string | null;
  dark: Signal<boolean | null>;
  /** A minimised app keeps running, and its page does not count as hidden. */
  minimised: Signal<boolean>;
  paint(colour: `#${string}`): void;
  vibrate(kind: Haptic): void;
  /** Shows Telegram's Back button with this action, or hides it. */
  back(action: (() => void) | null): void;
  /** Lets the bot write to someone who has never pressed Start. Telegram asks them only once. */
  askToWrite(): void;
  /** Set once they agree. */
  mayWrite: Signal<boolean>;
  open(telegramLink: string): void;
  /** Has Telegram fetch a file and save it. */
  download(url: string, name: string): void;
  close(): void;
}

export const telegram = signal<TelegramApp | null>(null);

export const isHidden = () => document.hidden || telegram.value?.minimised.value === true;

/** Loads the bridge only inside Telegram. */
export async function findTelegram(): Promise<void> {
  if (!location.hash.includes("tgWebAppData=") && !tabStorage.get("in-telegram")) return;
  telegram.value = (await import("./telegramBridge")).connect();
  if (telegram.value) tabStorage.set("in-telegram", "yes");
}

const handlers: (() => void)[] = [];

const showLatest = () => telegram.value?.back(handlers.at(-1) ?? null);

/** Gives Telegram's Back button this action, until a sheet opens on top with its own. */
export function useBack(action: (() => void) | null): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    if (!action) return;
    const handler = () => latest.current?.();
    handlers.push(handler);
    showLatest();
    return () => {
      handlers.splice(handlers.indexOf(handler), 1);
      showLatest();
    };
  }, [!action]);
}
