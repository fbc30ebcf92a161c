import { language, t } from "../app/text";

const PATIENCE_MS = 40_000;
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

/** One call of the HTTP API. Throws a `Refusal`. */
export async function call<Answer = unknown>(name: string, body: object = {}): Promise<Answer> {
  const [status, answer] = await fetch(`api/${name}`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "Accept-Language": language.peek(),
      Authorization: `Bearer ${credentials.token}`,
    },
    body: JSON.stringify(body),
    // Lets a call outlive the page, as a search's cancellation has to.
    keepalive: true,
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  })
    .then(async (response) => [response.status, await response.json()])
    .catch(() => Promise.reject(offline()));
  if (answer.error) throw new Refusal(answer.error.code, answer.error.text, FINAL.includes(status));
  return answer;
}
