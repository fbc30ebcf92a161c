import { useEffect, useRef, useState } from "preact/hooks";
import { me } from "../net/session";
import { online, trouble } from "../net/socket";
import { go, route } from "./route";
import { buzz, sound } from "./settings";
import { isolated, t } from "./text";
import { say, toast } from "./toast";

/** A socket that is back within this long is not worth a word. */
const QUIET_MS = 1200;

/** Takes the player to each new tournament game, unless they are in the middle of another. */
function useLeadToGames(): void {
  const { tables } = me();
  const known = useRef(new Set(route.peek().length ? tables.map((table) => table.token) : []));
  useEffect(() => {
    const [screen, token] = route.peek();
    const busy = tables.some(
      (table) => screen === "t" && table.token === token && table.status === "playing",
    );
    const dealt = tables.find(
      (table) => table.kind === "tournament" && !known.current.has(table.token),
    );
    if (!dealt) return;
    known.current.add(dealt.token);
    sound("turn");
    buzz("turn");
    if (!busy) go(`/t/${dealt.token}`);
  }, [tables]);
}

function useInvitationNews(): void {
  const newest = me().invitations.at(-1);
  const told = useRef(newest?.id ?? 0);
  useEffect(() => {
    if (!newest || newest.id <= told.current) return;
    told.current = newest.id;
    say(t("web-invited-toast", { name: isolated(newest.name) }));
  }, [newest?.id]);
}

function useLongOffline(): boolean {
  const [long, setLong] = useState(false);
  useEffect(() => {
    if (online.value) return setLong(false);
    const timer = setTimeout(setLong, QUIET_MS, true);
    return () => clearTimeout(timer);
  }, [online.value]);
  return long;
}

/** What floats over every screen: the connection, a table that waits, and the last toast. */
export function Notices() {
  useLeadToGames();
  useInvitationNews();
  const offline = useLongOffline();
  const [screen, token] = route.value;
  // Only a clock makes a wait urgent, and the home screen lists the tables anyway.
  const waiting = me().tables.find(
    (table) => screen && table.awaited && table.setup.clock !== "0" && table.token !== token,
  );
  return (
    <div class="notices" role="status">
      {offline && (
        <p class="notice warning" data-testid="offline">
          {trouble.value ?? t("web-reconnecting")}
        </p>
      )}
      {waiting && !offline && (
        <a class="notice calling" href={`#/t/${waiting.token}`} data-testid="awaited">
          {t("web-awaited-elsewhere")}
        </a>
      )}
      {toast.value && (
        <p class="notice" key={toast.value} data-testid="toast">
          {toast.value}
        </p>
      )}
    </div>
  );
}
