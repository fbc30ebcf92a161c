import { afterEach, beforeEach, expect, test, vi } from "vitest";

vi.mock("../app/text", () => ({ language: { subscribe() {} }, t: (key: string) => key }));
vi.mock("../app/telegram", () => ({ isHidden: () => false, telegram: {} }));
vi.mock("./session", () => ({ updateMe() {} }));

let sockets: FakeSocket[];

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  closed = false;
  lastId = 0;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.lastId = JSON.parse(text).id;
  }
  close() {
    this.closed = true;
  }
  deliver(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }
  reply() {
    this.deliver({ type: "reply", id: this.lastId });
  }
}

const newest = () => sockets.at(-1) as FakeSocket;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

function welcome(): FakeSocket {
  const socket = newest();
  socket.readyState = FakeSocket.OPEN;
  socket.onopen?.();
  socket.deliver({ type: "me" });
  socket.reply();
  return socket;
}

/** Sends a request, and gives its reply's type or its refusal's code. */
let ask: () => Promise<string>;

beforeEach(async () => {
  sockets = [];
  vi.resetModules();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { href: "http://127.0.0.1/" });
  vi.stubGlobal("addEventListener", () => undefined);
  vi.stubGlobal("document", { addEventListener() {} });
  const client = await import("./socket");
  vi.useFakeTimers();
  client.keepConnected();
  ask = () =>
    client.ask({ type: "ping" }).then(
      (reply) => reply.type,
      (refusal) => refusal.code,
    );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a socket that delivers frames is kept, however slow a reply is", async () => {
  const socket = welcome();
  const answer = ask();
  for (let frames = 0; frames < 10; frames++) {
    await pass(7000);
    socket.deliver({ type: "table" });
  }
  socket.reply();
  expect([await answer, socket.closed, sockets.length]).toEqual(["reply", false, 1]);
});

test("a move frame amends the last table, and one of another table is ignored", async () => {
  const socket = welcome();
  const shown: unknown[] = [];
  const ignore = () => undefined;
  const { watch } = await import("./socket");
  watch({
    table: "t",
    onFrame: (frame) => shown.push(frame),
    onReaction: ignore,
    onPhrase: ignore,
    onRefusal: ignore,
  });
  const seats = [{ name: "Ann", turn: 0 }];
  const game = { hand: ["6S"], stock: 26, hints: true };
  const table = { type: "table", token: "t", version: 0, events: [], seats, game };
  const move = { version: 1, events: [{ kind: "played" }], turns: [{ turn: null }] };
  const parts = { board: { stock: 25 }, own: { hand: [] } };
  socket.deliver(table);
  socket.deliver({ type: "move", token: "t", ...move, ...parts });
  socket.deliver({ type: "move", token: "other", ...move, ...parts });
  expect(shown).toEqual([
    table,
    {
      ...table,
      version: 1,
      events: move.events,
      seats: [{ name: "Ann", turn: null }],
      game: { hand: [], stock: 25, hints: true },
    },
  ]);
});

test("a socket that owes no reply may be quiet", async () => {
  const socket = welcome();
  await pass(14_000);
  expect(socket.closed).toBe(false);
});

test("a silent socket is replaced, and the next one is given longer", async () => {
  const first = welcome();
  const answer = ask();
  await pass(8300);
  expect([await answer, first.closed, sockets.length]).toEqual(["offline", true, 2]);
  const second = welcome();
  ask();
  await pass(19_000);
  expect(second.closed).toBe(false);
  await pass(1000);
  expect(second.closed).toBe(true);
});

test("a socket that never opens is given up", async () => {
  await pass(8300);
  expect(sockets.map((socket) => socket.closed)).toEqual([true, false]);
});

test("a server that turns every socket away is tried ever more rarely", async () => {
  for (let waited = 0; waited < 60_000; waited += 100) {
    newest().onclose?.();
    await pass(100);
  }
  expect(sockets.length).toBeGreaterThanOrEqual(9);
  expect(sockets.length).toBeLessThanOrEqual(13);
});
