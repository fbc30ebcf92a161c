import { backTo } from "../app/route";
import { canShare, copy, linkTo, shareTable } from "../app/sharing";
import { duration, t } from "../app/text";
import { showError } from "../app/toast";
import { hasCompany, ReportButton } from "../moderation/Report";
import { type CallName, call, type RequestOf } from "../net/api";
import type { Level, LobbyInfo } from "../net/api.gen";
import { me } from "../net/session";
import { InviteButton } from "../social/Friends";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { Avatar, Row } from "../ui/lists";
import { useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { useElapsed } from "../ui/useElapsed";
import { SetupFacts, SetupForm, variantName } from "./options";
import type { ReceivedFrame } from "./useTable";

type Act = <Name extends CallName>(
  name: Name,
  more?: Omit<RequestOf<Name>, "table">,
) => Promise<unknown>;

function Seats({ frame }: { frame: ReceivedFrame }) {
  const seats = Array.from({ length: Number(frame.setup.seats) }, (_, at) => frame.seats[at]);
  return (
    <ul class="lobby-seats">
      {seats.map((seat, at) => (
        <li key={at} class={seat && !seat.held ? "" : "free"} data-testid={seat && "sitter"}>
          <Avatar name={seat?.name ?? ""} computer={seat?.player === "computer"} />
          <bdi>{seat?.name ?? t("web-free-seat")}</bdi>
          <small>
            {seat?.held || seat?.mustAgree
              ? t("web-seat-held")
              : [at + 1 === frame.seat && t("web-you"), seat?.host && t("web-host")]
                  .filter(Boolean)
                  .join(", ")}
          </small>
        </li>
      ))}
    </ul>
  );
}

function Invite({ frame }: { frame: ReceivedFrame }) {
  const { token } = frame;
  const link = linkTo(`/t/${token}`);
  const recent = useCall("friends/list").answer?.recent ?? [];
  const absent = recent.filter(({ name }) => !frame.seats.some((seat) => seat.name === name));
  return (
    <Panel title={t("web-invite-friends")}>
      <div class="link-field">
        <input
          readOnly
          value={link}
          aria-label={t("web-invitation-link")}
          data-testid="invitation"
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon="link" onPress={() => copy(link)}>
          {t("web-copy")}
        </Button>
      </div>
      {canShare() && (
        <Button kind="primary" icon="send" id="share" onPress={() => shareTable(token)}>
          {t("web-share")}
        </Button>
      )}
      <ul class="rows">
        {absent.slice(0, 4).map(({ person, name }) => (
          <Row key={person} lead={<Avatar name={name} />} title={name}>
            <InviteButton person={person} table={token} />
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

function Computers({ frame, act }: { frame: ReceivedFrame; act: Act }) {
  return (
    <Panel title={t("web-add-computer")}>
      <div class="buttons">
        {(me().choices.computer_level as Level[]).map((level) => (
          <Button key={level} id={`add-${level}`} onPress={() => act("tables/computer", { level })}>
            {t(`web-level-${level}`)}
          </Button>
        ))}
      </div>
      {frame.seats.some((seat) => seat.player === "computer") && (
        <Button kind="quiet" onPress={() => act("tables/computer", { level: null })}>
          {t("web-remove-computers")}
        </Button>
      )}
    </Panel>
  );
}

/** What the lobby has to say to someone who sits in it. */
function waitsFor({ seats, setup }: ReceivedFrame, lobby: LobbyInfo, mayStart: boolean): string {
  if (lobby.heldFor) return "held";
  if (seats.some((seat) => seat.mustAgree)) return "agreeing";
  if (seats.length === 1) return lobby.isRematch ? "rematch-off" : "players";
  if (!mayStart) return "host";
  return seats.length < Number(setup.seats) ? "start" : "ready";
}

export function LobbyScreen({ frame, lobby }: { frame: ReceivedFrame; lobby: LobbyInfo }) {
  const act: Act = (name, more) => call<CallName>(name, { table: frame.token, ...more });
  const leaveBy = (name: CallName) => () => act(name).then(() => backTo("/"));
  const choose = (option: string, value: string) =>
    act("tables/choose", { option, value }).catch(showError);
  const elapsed = useElapsed(frame);
  const { own } = frame;
  const seated = own && !own.held;
  const host = seated && own.host;
  const enough = frame.seats.filter((seat) => !seat.held).length > 1;
  const mayStart = seated && enough && !own.mustAgree && lobby.startIn <= elapsed;
  const time = duration((lobby.heldFor ?? 0) - elapsed);
  const hasSeat = own || frame.seats.length < Number(frame.setup.seats);
  const unseated = own ? "confirm" : hasSeat ? "join" : "full";
  const state = seated ? waitsFor(frame, lobby, Boolean(mayStart)) : unseated;
  return (
    <Page title={t("web-lobby", { variant: variantName(frame.setup.variant) })} back="/" wide>
      <section class="hero compact stack" data-testid="lobby">
        <Seats frame={frame} />
        {own?.mustAgree && (
          <>
            <strong role="alert">{t("web-lobby-changed")}</strong>
            <SetupFacts before={lobby.changed} setup={frame.setup} />
          </>
        )}
        {!(seated && own.mustAgree) && <p>{t(`web-lobby-${state}`, { time })}</p>}
        <div class="buttons">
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
      <div class="columns">
        {seated && (
          <div class="stack">
            <Invite frame={frame} />
            {host && <Computers frame={frame} act={act} />}
          </div>
        )}
        <Panel title={t("web-options")}>
          {host ? (
            <>
              <SetupForm setup={frame.setup} choices={lobby.choices} onChoose={choose} />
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
