import { FluentBundle, FluentResource } from "@fluent/bundle";
import { batch, signal } from "@preact/signals";
import { type Alphabet, type Card, rankOf, suitOf } from "../art/cards";

type Values = Record<string, string | number>;

/** The browser's own, until the server has answered with the nearest one that it has. */
export const language = signal(navigator.language.replace(/-.*/, "").toLowerCase());
/** The language's own texts, then the untranslated ones, which keep their own plural rules. */
const bundles = signal<FluentBundle[]>([]);
let wanted: string;

export const hasTexts = () => bundles.value.length > 0;

export async function loadTexts(next: string): Promise<void> {
  wanted = next;
  if (hasTexts() && language.value === next) return;
  const response = await fetch(`texts/${next}.ftl`);
  if (!response.ok) throw new Error(`no texts: ${response.status}`);
  // Each part starts with a line such as "## language: en".
  const parts = (await response.text()).split(/^## language: /m).slice(1);
  if (wanted !== next) return;
  const loaded = parts.map((part) => {
    const bundle = new FluentBundle(part.slice(0, part.indexOf("\n")), { useIsolating: false });
    bundle.addResource(new FluentResource(part));
    return bundle;
  });
  const code = loaded[0]?.locales[0];
  if (!code) throw new Error("no texts");
  document.documentElement.lang = code;
  batch(() => {
    language.value = code;
    bundles.value = loaded;
  });
}

/** As `t`, but quiet: a choice on a variable that is not given takes its default. */
export function format(key: string, values?: Values, errors: Error[] = []): string {
  const bundle = bundles.value.find((one) => one.hasMessage(key));
  const pattern = bundle?.getMessage(key)?.value;
  if (!bundle || !pattern) errors.push(new Error("it is missing"));
  return (pattern && bundle?.formatPattern(pattern, values, errors)) || key;
}

/** A component that calls this is drawn again when the language changes. */
export function t(key: string, values?: Values): string {
  const errors: Error[] = [];
  const text = format(key, values, errors);
  if (errors.length) console.error(`text ${key}: ${errors[0]}`);
  return text;
}

/** The codes of all the server's languages. */
export const languages = () => t("languages").split(" ");
export const languageName = (code: string) => t(`language-name-${code}`);
export const cardAlphabet = () => t("web-card-alphabet") as Alphabet;

/** "ten of hearts" */
export const cardName = (card: Card) =>
  t("web-table-card", { rank: `r${rankOf(card)}`, suit: suitOf(card) });

/** The `$bout` of a text about a pass, which Russian words by how the bout stands. */
export const boutWord = (taken: boolean) => (taken ? "taken" : "beaten");

/** Keeps a right-to-left name from reordering the sentence round it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** "+3" or "−3" */
export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

/** "1:05", or "2:01:05" */
export function duration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const two = (part: number) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(whole)}`;
}

/** A Unix time in the device's own zone, and in its region's manner if the language allows. */
export function moment(time: number): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language.value}-`));
  return new Date(time * 1000).toLocaleString(locale ?? language.value, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** Short facts in a row. A line breaks only between them, also where a fact is such a row. */
export const dotted = (...facts: (string | false | undefined)[]) =>
  facts.filter(Boolean).join(" · ").replaceAll(" ", "\u00a0").replaceAll("·\u00a0", "· ");
