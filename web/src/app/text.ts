import { FluentBundle, FluentResource } from "@fluent/bundle";
import { batch, signal } from "@preact/signals";
import type { Language } from "../art/cards";

export const language = signal<Language>(navigator.language.startsWith("ru") ? "ru" : "en");
const bundle = signal<FluentBundle | null>(null);
let wanted: Language;

export const hasTexts = () => bundle.value !== null;

export async function loadTexts(next: Language): Promise<void> {
  wanted = next;
  if (bundle.value && language.value === next) return;
  const response = await fetch(`texts/${next}.ftl`);
  if (!response.ok) throw new Error(`no texts: ${response.status}`);
  const loaded = new FluentBundle(next, { useIsolating: false });
  loaded.addResource(new FluentResource(await response.text()));
  if (wanted !== next) return;
  document.documentElement.lang = next;
  batch(() => {
    language.value = next;
    bundle.value = loaded;
  });
}

/** A component that calls this is drawn again when the language changes. */
export const t = (key: string, values?: Record<string, string | number>): string => {
  const pattern = bundle.value?.getMessage(key)?.value;
  const errors: Error[] = pattern ? [] : [new Error("it is missing")];
  const text = pattern && bundle.value?.formatPattern(pattern, values, errors);
  if (errors.length) console.error(`text ${key}: ${errors[0]}`);
  return text || key;
};

/** Keeps a right-to-left name from reordering the sentence round it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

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

/** Short facts in a row. A line breaks only between them. */
export const dotted = (...facts: (string | false | undefined)[]) =>
  facts.flatMap((fact) => (fact ? [fact.replaceAll(" ", "\u00a0")] : [])).join("\u00a0· ");
