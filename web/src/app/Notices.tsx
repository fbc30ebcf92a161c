import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { SearchNotices, useBackgroundSearch } from "../matchmaking/background";
import { me } from "../net/session";
import { connectionError, online } from "../net/socket";
import { offerShown } from "../tables/Rematch";
import { IconButton } from "../ui/Button";
import { closeSheet, go, route } from "./route";
import { sound, vibrate } from "./settings";
import { isolated, t } from "./text";
import { showToast, toast } from "./toast";

/** A socket that is back within this long is not worth a word. */
const QUIET_MS = 1200;

/** The games that were dealt while another screen was open, and have not been looked at since. */
const unseen = signal<string[]>([]);

function markSeen(token: string | undefined): void {
  unseen.value = unseen.peek().filter((other) => other !== token);
}

/**
 * Tells of each new game with people, however it was dealt. The player is taken to a tournament's,
 * unless they are in the middle of another.
 */
function useNewGameNotice(): void {
  const games = me().tables.filter((table) => table.status === "playing");
  const [screen, token] = route.value;
  const onScreen = screen === "t" ? token : undefined;
  // Someone who opens the site at its home screen is taken to their tournament game too.
  const old = games.filter((game) => screen || game.kind !== "tournament");
  const known = useRef(new Set(old.map((game) => game.token)));
  useEffect(() => {
    const busy = games.some((game) => game.token === onScreen);
    for (const game of games.filter((one) => !known.current.has(one.token))) {
      known.current.add(game.token);
      if (game.token === onScreen || game.kind === "computer") continue;
      sound("turn");
      vibrate("turn");
      if (game.kind === "tournament" && !busy) go(`/t/${game.token}`);
      else unseen.value = [...unseen.peek(), game.token];
    }
    markSeen(onScreen);
  }, [me().tables, onScreen]);
}

function useInvitationNotice(): void {
  const newest = me().invitations.at(-1);
  const told = useRef(newest?.id ?? 0);
  useEffect(() => {
    if (!newest || newest.id <= told.current) return;
    told.current = newest.id;
    showToast(t("web-invited-toast", { name: isolated(newest.name) }));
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
export function NoticeList() {
  const offline = useLongOffline();
  const [screen, token] = route.value;
  const dealt = me().tables.find(
    (table) => unseen.value.includes(table.token) && table.token !== token,
  );
  // Only a clock or a held seat makes a wait urgent, and the home screen lists the tables anyway.
  const waiting = me().tables.find(
    (table) =>
      screen &&
      table.awaited &&
      (table.setup.clock !== "0" || table.status === "lobby") &&
      table.token !== token &&
      table.token !== offerShown.value,
  );
  return (
    <div class="notices" role="status">
      {offline && (
        <p class="notice warning" data-testid="offline">
          {connectionError.value ?? t("web-reconnecting")}
        </p>
      )}
      {dealt && !offline && (
        <p class="notice urgent closable">
          <a href={`#/t/${dealt.token}`} data-testid="dealt">
            {t("web-dealt-elsewhere")}
          </a>
          <IconButton
            icon="close"
            id="dismiss"
            label={t("web-close")}
            onPress={() => markSeen(dealt.token)}
          />
        </p>
      )}
      {waiting && !dealt && !offline && (
        <a class="notice urgent" href={`#/t/${waiting.token}`} data-testid="awaited">
          {t("web-awaited-elsewhere")}
        </a>
      )}
      {!offline && <SearchNotices />}
      {toast.value && (
        <p class="notice" key={toast.value} data-testid="toast">
          {toast.value}
        </p>
      )}
    </div>
  );
}

/** An open sheet draws the list itself, since nothing outside it can be pressed or read. */
export function Notices() {
  useNewGameNotice();
  useInvitationNotice();
  useBackgroundSearch();
  return closeSheet.value ? null : <NoticeList />;
}
