import { signal } from "@preact/signals";
import { language, t } from "../app/text";
import type { operations, PageOfListing } from "./api.gen";

type JsonOf<Message extends { content: { "application/json": unknown } }> =
  Message["content"]["application/json"];

export type CallName = keyof operations;
export type RequestOf<Name extends CallName> = JsonOf<operations[Name]["requestBody"]>;
export type AnswerOf<Name extends CallName> = JsonOf<operations[Name]["responses"][200]>;
export type Paged<Item> = Omit<PageOfListing, "items"> & { items: Item[] };

const TIMEOUT_MS = 40_000;
/** The statuses of a request that cannot be read, and of one that the rules forbid. */
const FINAL = [400, 409];

/** `message` is in the player's language. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    text: string,
    /** Asking again would get the same answer. */
    readonly final = false,
    /** How long the server asks to be left alone. */
    readonly retryAfterMs = 0,
  ) {
    super(text);
  }
}

export const offline = (retryAfterMs = 0) =>
  new Refusal("offline", t("web-offline-error"), false, retryAfterMs);

export const credentials = { token: "" };

/** The server's warning that a call is waiting on. */
export const warning = signal<{ text: string; answer: (goOn: boolean) => void } | null>(null);

/** A question that has to be answered before some calls. */
export const hooks: { beforeCall?: (name: CallName) => Promise<void> | undefined } = {};

/** One call of the HTTP API. Throws a `Refusal`. */
export async function call<Name extends CallName>(
  name: Name,
  body?: RequestOf<Name>,
): Promise<AnswerOf<Name>> {
  const question = hooks.beforeCall?.(name);
  if (question) await question;
  try {
    return await post(name, body, { "Durak-Warn": "on" });
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || refusal.code !== "refused-round-due") throw refusal;
    warning.value?.answer(false);
    const goOn = await new Promise<boolean>((resolve) => {
      const answer = (given: boolean) => {
        warning.value = null;
        resolve(given);
      };
      warning.value = { text: refusal.message, answer };
    });
    if (!goOn) throw new Refusal(refusal.code, t("web-waiting-for-round"), true);
    return post(name, body);
  }
}

async function post<Answer>(name: string, body: object = {}, headers = {}): Promise<Answer> {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "Accept-Language": language.peek(),
      Authorization: `Bearer ${credentials.token}`,
      ...headers,
    },
    body: JSON.stringify(body),
    // Lets a call outlive the page, as a search's cancellation has to.
    keepalive: true,
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch(() => Promise.reject(offline()));
  const waitMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
  // A proxy's error page is no JSON, but it too may say how long to wait.
  const answer = await response.json().catch(() => Promise.reject(offline(waitMs)));
  if (!answer.error) return answer;
  throw new Refusal(answer.error.code, answer.error.text, FINAL.includes(response.status), waitMs);
}
