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
  ) {
    super(text);
  }
}

export const offline = () => new Refusal("offline", t("web-offline-error"));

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
  const [status, answer] = await fetch(`api/${name}`, {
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
  })
    .then(async (response) => [response.status, await response.json()])
    .catch(() => Promise.reject(offline()));
  if (answer.error) throw new Refusal(answer.error.code, answer.error.text, FINAL.includes(status));
  return answer;
}
