import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { ComputerScreen } from "../computer/ComputerScreen";
import { History } from "../history/History";
import { Replay } from "../history/Replay";
import { QuickMatch } from "../matchmaking/QuickMatch";
import { Home } from "../menus/Home";
import { Rules } from "../menus/Rules";
import { SanctionNotice } from "../moderation/SanctionNotice";
import { call, type Refusal } from "../net/api";
import { Backoff } from "../net/backoff";
import { signedIn, signIn } from "../net/session";
import { keepConnected } from "../net/socket";
import { LinkTelegram } from "../players/LinkTelegram";
import { NameQuestion } from "../players/NameQuestion";
import { Profile } from "../players/Profile";
import { SettingsScreen } from "../players/SettingsScreen";
import { Leaderboard } from "../ratings/Leaderboard";
import { OpenedProfile } from "../social/PlayerName";
import { CreateTable } from "../tables/CreateTable";
import { OpenTables } from "../tables/OpenTables";
import { TableScreen, TableUnavailable } from "../tables/TableScreen";
import { TournamentScreen } from "../tournaments/TournamentScreen";
import { RoundWarning, Tournaments } from "../tournaments/Tournaments";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/loading";
import { lazy } from "./lazy";
import { Notices } from "./Notices";
import { replace, route } from "./route";
import { findTelegram, telegram } from "./telegram";
import { hasTexts, language, loadTexts, t } from "./text";

const RETRY_MS = 3000;
const backoff = new Backoff();
const LONGEST_TOKEN = 64;
const failure = signal<Refusal | null>(null);

export async function start(): Promise<void> {
  try {
    await Promise.all([loadTexts(language.value), findTelegram()]);
    await signIn();
  } catch (error) {
    // Without texts there is nothing to say it in, so it just tries again.
    if (hasTexts()) failure.value = error as Refusal;
    else setTimeout(start, backoff.after(error, RETRY_MS));
    return;
  }
  const [, kind, token] = /^(t|e)_([\w-]+)$/.exec(telegram.value?.start ?? "") ?? [];
  if (token && !location.hash.startsWith("#/")) {
    replace(`/${kind === "t" ? "t" : "tournaments"}/${token}`);
  }
  failure.value = null;
  keepConnected();
  telegram.value?.mayWrite.subscribe((allowed) => {
    // If this is lost, Telegram's own message to the bot says the same.
    if (allowed) call("profile/allow-messages").catch(() => undefined);
  });
}

const puzzles = () => import("../puzzles/PuzzleScreen");

const SCREENS = new Map<string, ComponentType>([
  ["", Home],
  ["play", QuickMatch],
  ["tables", OpenTables],
  ["create", CreateTable],
  ["computer", ComputerScreen],
  ["friends", lazy(async () => (await import("../social/Friends")).Friends)],
  ["history", History],
  ["leaders", Leaderboard],
  ["profile", Profile],
  ["link", LinkTelegram],
  ["rules", Rules],
  ["settings", SettingsScreen],
  ["tournaments", Tournaments],
  ["learn", lazy(async () => (await import("../lessons/Lessons")).Lessons)],
  ["puzzle", lazy(async () => (await puzzles()).DailyPuzzle)],
  ["puzzles", lazy(async () => (await puzzles()).NextPuzzle)],
]);

const TOKEN_SCREENS = new Map<string, ComponentType<{ token: string }>>([
  ["t", TableScreen],
  ["replay", Replay],
  ["tournaments", TournamentScreen],
  ["puzzles", lazy(async () => (await puzzles()).PuzzleAttempt)],
  ["learn", lazy(async () => (await import("../lessons/LessonScreen")).LessonScreen)],
]);

function Screen() {
  const [name = "", token] = route.value;
  const TokenScreen = TOKEN_SCREENS.get(name);
  if (TokenScreen && token && token.length <= LONGEST_TOKEN)
    return <TokenScreen key={token} token={token} />;
  const Plain = token ? undefined : SCREENS.get(name);
  return Plain ? <Plain /> : <TableUnavailable title={t("web-title")} reason={t("web-bad-link")} />;
}

function ErrorScreen(props: { reason: string; code?: string; onRetry: () => unknown }) {
  // Trying again would send the same launch data.
  const close = props.code?.startsWith("refused-init-data") && telegram.value?.close;
  return (
    <main class="splash">
      <h1>{t("web-title")}</h1>
      <p role="alert">{props.reason}</p>
      {close ? (
        <Button kind="primary" id="close" onPress={close}>
          {t("web-close")}
        </Button>
      ) : (
        <Button kind="primary" icon="again" onPress={props.onRetry}>
          {t("web-retry")}
        </Button>
      )}
    </main>
  );
}

export function App() {
  const [crash] = useErrorBoundary(console.error);
  if (crash) return <ErrorScreen reason={t("web-crashed")} onRetry={() => location.reload()} />;
  if (failure.value)
    return <ErrorScreen reason={failure.value.message} code={failure.value.code} onRetry={start} />;
  if (!signedIn()) return <main class="splash">{hasTexts() && <Spinner />}</main>;
  return (
    <>
      <Screen />
      <Notices />
      <OpenedProfile />
      <NameQuestion />
      <RoundWarning />
      <SanctionNotice />
    </>
  );
}
