import { signal } from "@preact/signals";
import { isHidden, telegram } from "../app/telegram";
import { language } from "../app/text";
import { showToast } from "../app/toast";
import { credentials, offline, Refusal } from "./api";
import type {
  ClientFrame,
  MoveFrame,
  ReplyFrame,
  Select,
  SelectReply,
  ServerFrame,
  TableFrame,
} from "./api.gen";
import { Backoff } from "./backoff";
import { signIn, updateMe } from "./session";

const PING_MS = 15_000;
/** A socket can die without closing, as when a phone changes networks. */
const SILENCE_MS = 8000;
/** A second silence soon after is more likely a busy server, which reconnecting only burdens. */
const SECOND_SILENCE_MS = 20_000;
const SOON_MS = 120_000;

export const online = signal(false);
/** Why the server turned the socket away, until it takes one again. */
export const connectionError = signal<string | null>(null);

interface Watcher {
  table: string;
  onFrame(frame: TableFrame): void;
  onReaction(seat: number, reaction: string): void;
  onPhrase(seat: number, phrase: string): void;
  onRefusal(refusal: Refusal): void;
}

interface PendingRequest {
  resolve(reply: never): void;
  reject(refusal: Refusal): void;
}

let socket: WebSocket | null = null;
let watcher: Watcher | null = null;
/** The last table that the server sent, which its `move` frames amend. */
let table: TableFrame | null = null;
const backoff = new Backoff();
let silence: ReturnType<typeof setTimeout> | undefined;
let silentAt = -Infinity;
let retry: ReturnType<typeof setTimeout> | undefined;
let signedOut = false;
let lastId = 0;
const pending = new Map<number, PendingRequest>();

/** Throws a `Refusal`. Nothing is kept for later: a move sent late might no longer be wanted. */
export function ask<Message extends ClientFrame>(
  message: Message,
): Promise<Message extends Select ? SelectReply : ReplyFrame> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) return reject(offline());
    if (!pending.size) expectFrame();
    pending.set(++lastId, { resolve, reject });
    socket.send(JSON.stringify({ ...message, id: lastId }));
  });
}

/** Drops the socket unless something comes in time. Any frame shows that it is alive. */
function expectFrame(): void {
  const giveUp = () => {
    silentAt = Date.now();
    drop();
  };
  clearTimeout(silence);
  silence = setTimeout(giveUp, Date.now() - silentAt < SOON_MS ? SECOND_SILENCE_MS : SILENCE_MS);
}

/** Follows one table, also across reconnections, until the returned function is called. */
export function watch(next: Watcher): () => void {
  watcher = next;
  sendWatch();
  return () => {
    if (watcher !== next) return;
    watcher = null;
    sendWatch();
  };
}

function sendWatch(): void {
  const current = watcher;
  ask({ type: "watch", table: current?.table ?? null, visible: !isHidden() }).catch(
    (refusal: Refusal) => refusal.code !== "offline" && current?.onRefusal(refusal),
  );
}

function afterMoves(before: TableFrame | null, frame: MoveFrame): TableFrame | null {
  if (!before?.game || before.token !== frame.token) return null;
  return {
    ...before,
    version: frame.version,
    events: frame.events,
    seats: before.seats.map((seat, index) => ({ ...seat, ...frame.turns[index] })),
    game: { ...before.game, ...frame.board, ...frame.own },
  };
}

function receive({ data }: MessageEvent<string>): void {
  const frame: ServerFrame = JSON.parse(data);
  if (pending.size) expectFrame();
  if (frame.type === "me") {
    backoff.reset();
    online.value = true;
    connectionError.value = null;
    updateMe(frame);
  } else if (frame.type === "table" || frame.type === "move") {
    table = frame.type === "table" ? frame : afterMoves(table, frame);
    if (watcher && table?.token === watcher.table) watcher.onFrame(table);
  } else if (frame.type === "reaction" && watcher && frame.table === watcher.table) {
    watcher.onReaction(frame.seat, frame.reaction);
  } else if (frame.type === "phrase" && watcher && frame.table === watcher.table) {
    watcher.onPhrase(frame.seat, frame.phrase);
  } else if (frame.type === "gone" && watcher && frame.table === watcher.table) {
    watcher.onRefusal(new Refusal(frame.error.code, frame.error.text));
  } else if (frame.type === "notice") {
    showToast(frame.text);
  } else if (frame.type === "closing") {
    signedOut = frame.error.code === "refused-signed-out";
    if (!signedOut) connectionError.value = frame.error.text;
  } else if (frame.type === "reply" && frame.id !== null) {
    const request = pending.get(frame.id);
    pending.delete(frame.id);
    if (!pending.size) clearTimeout(silence);
    if ("error" in frame) request?.reject(new Refusal(frame.error.code, frame.error.text));
    else request?.resolve(frame as never);
  }
}

function drop(refusal?: unknown): void {
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  online.value = false;
  clearTimeout(silence);
  for (const { reject } of pending.values()) reject(offline());
  pending.clear();
  clearTimeout(retry);
  retry = setTimeout(connect, backoff.after(refusal));
}

async function connect(): Promise<void> {
  clearTimeout(retry);
  if (signedOut) {
    try {
      await signIn();
      signedOut = false;
    } catch (refusal) {
      connectionError.value = (refusal as Error).message;
      return drop(refusal);
    }
  }
  if (socket) return;
  const address = new URL("api/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const opened = new WebSocket(address);
  socket = opened;
  expectFrame();
  opened.onmessage = receive;
  opened.onclose = () => drop();
  opened.onopen = () => {
    opened.send(JSON.stringify({ type: "hello", token: credentials.token, moves: true }));
    sendWatch();
  };
}

export function keepConnected(): void {
  connect();
  setInterval(() => pending.size || ask({ type: "ping" }).catch(() => undefined), PING_MS);
  const resume = () => (socket ? sendWatch() : connect());
  // The server words computers' names and refusals, so a new language needs a new frame.
  language.subscribe(sendWatch);
  addEventListener("online", resume);
  document.addEventListener("visibilitychange", resume);
  telegram.value?.minimised.subscribe(resume);
}
