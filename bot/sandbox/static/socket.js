// The connection to the sandbox. It comes back by itself, and the server then sends everything.

const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 2000;

const waiting = new Map();
let socket;
let lastRef = 0;

export function connect({ onViews, onOnline }, delay = FIRST_RETRY_MS) {
  socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
  socket.onopen = () => {
    delay = FIRST_RETRY_MS;
    onOnline(true);
  };
  socket.onmessage = ({ data }) => {
    const items = JSON.parse(data);
    if (items[0].type !== "reply") return onViews(items);
    waiting.get(items[0].ref)?.(items[0]);
    waiting.delete(items[0].ref);
  };
  socket.onclose = () => {
    onOnline(false);
    for (const resolve of waiting.values()) resolve({ refused: true });
    waiting.clear();
    setTimeout(() => connect({ onViews, onOnline }, Math.min(delay * 2, LAST_RETRY_MS)), delay);
  };
}

/** Resolves with the server's reply, which has `refused` if the action was not done. */
export function request(action, fields = {}) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ refused: true });
  const ref = ++lastRef;
  socket.send(JSON.stringify({ ref, action, ...fields }));
  return new Promise((resolve) => waiting.set(ref, resolve));
}
