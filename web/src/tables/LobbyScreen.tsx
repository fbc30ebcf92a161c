import { backTo } from "../app/route";
import { duration, isolated, t } from "../app/text";
import { showError } from "../app/toast";
import { hasCompany, ReportButton } from "../moderation/Report";
import { type CallName, call, type RequestOf } from "../net/api";
import type { LobbyInfo } from "../net/api.gen";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { Page, Panel } from "../ui/Page";
import { useElapsed } from "../ui/useElapsed";
import { Computers, Invite } from "./filling";
import { LobbySeats } from "./LobbySeats";
import { SetupFacts, summary, variantName } from "./options";
import { Players, QueueButton, QueueFacts } from "./queue";
import { SetupForm } from "./SetupForm";
import { ScoreTable } from "./score";
import type { ReceivedFrame } from "./useTable";

type Act = <Name extends CallName>(
  name: Name,
  more?: Omit<RequestOf<Name>, "table">,
) => Promise<unknown>;

/** What the lobby has to say to someone who sits in it. */
function waitsFor({ seats, setup }: ReceivedFrame, lobby: LobbyInfo, mayStart: boolean): string {
  if (lobby.heldFor) return "held";
  if (seats.some((seat) => seat.mustAgree)) return "agreeing";
  if (lobby.obstacle) return "sides";
  if (seats.length === 1) return lobby.isRematch ? "rematch-off" : "players";
  if (!mayStart) return "host";
  return seats.length < Number(setup.seats) ? "start" : "ready";
}

export function LobbyScreen({ frame, lobby }: { frame: ReceivedFrame; lobby: LobbyInfo }) {
  const act: Act = (name, more) => call<CallName>(name, { table: frame.token, ...more });
  const leaveBy = (name: CallName) => () => act(name).then(() => backTo("/"));
  const choose = (option: string, value: string) =>
    act("tables/choose", { option, value, classic: true }).catch(showError);
  const elapsed = useElapsed(frame);
  const { own } = frame;
  const seated = own && !own.held;
  const host = seated && own.host;
  const enough = frame.seats.filter((seat) => !seat.held).length > 1 && !lobby.obstacle;
  const mayStart = seated && enough && !own.mustAgree && lobby.startIn <= elapsed;
  const leader = frame.seats[(lobby.firstSeat ?? 0) - 1];
  const time = duration((lobby.heldFor ?? 0) - elapsed);
  const hasSeat = own || (!lobby.isRemoved && frame.seats.length < Number(frame.setup.seats));
  const noSeat = lobby.isRemoved ? "removed" : frame.queue?.place ? "queued" : "full";
  const unseated = own ? "confirm" : hasSeat ? "join" : noSeat;
  const state = seated ? waitsFor(frame, lobby, Boolean(mayStart)) : unseated;
  return (
    <Page title={t("web-lobby", { variant: variantName(frame.setup.variant) })} back="/" wide>
      <section class="hero compact stack" data-testid="lobby">
        <LobbySeats frame={frame} />
        <p class="note" data-testid="summary">
          {summary(frame.setup)}
        </p>
        {leader && <p class="note">{t("first-lead-lobby", { name: isolated(leader.name) })}</p>}
        {own?.mustAgree && (
          <>
            <strong role="alert">{t("web-lobby-changed")}</strong>
            <SetupFacts before={lobby.changed} setup={frame.setup} />
          </>
        )}
        {!(seated && own.mustAgree) && (
          <p>{state === "sides" ? lobby.obstacle?.text : t(`web-lobby-${state}`, { time })}</p>
        )}
        <QueueFacts frame={frame} />
        <div class="buttons">
          <QueueButton frame={frame} />
          {hasSeat && (!seated || own.mustAgree) && (
            <Button kind="gold" icon="cards" id="join" onPress={() => act("tables/join")}>
              {t(own ? "web-confirm-seat" : "web-join")}
            </Button>
          )}
          {mayStart && (
            <Button kind="gold" icon="cards" id="start" onPress={() => act("tables/start")}>
              {t("web-start")}
            </Button>
          )}
          {own && (
            <Button id="leave" onPress={leaveBy("tables/leave")}>
              {t("web-leave")}
            </Button>
          )}
        </div>
      </section>
      {frame.score && (frame.score.games > 0 || frame.score.match === "restarted") && (
        <Panel>
          <ScoreTable frame={frame} score={frame.score} />
        </Panel>
      )}
      <div class="columns">
        {seated && (
          <div class="stack">
            <Invite frame={frame} />
            {host && <Computers frame={frame} />}
            <Players frame={frame} lobby={lobby} />
          </div>
        )}
        <Panel title={t("web-options")}>
          {host ? (
            <>
              <SetupForm {...lobby} setup={frame.setup} onChoose={choose} />
              <Switch
                name="public"
                label={t("web-public")}
                on={frame.public}
                onChange={(on) => act("tables/publish", { public: on }).catch(showError)}
              />
              <Button kind="quiet" id="cancel" onPress={leaveBy("tables/cancel")}>
                {t("web-cancel-table")}
              </Button>
            </>
          ) : (
            <SetupFacts setup={frame.setup} />
          )}
        </Panel>
      </div>
      {hasCompany(frame) && <ReportButton about={frame.token} worded />}
    </Page>
  );
}
