/** The ways to fill a lobby's seats. */
import { useState } from "preact/hooks";
import { canShare, copy, linkToTable, shareTable } from "../app/sharing";
import { t } from "../app/text";
import { call } from "../net/api";
import { type Level, type Side, sideValues } from "../net/api.gen";
import { me } from "../net/session";
import { InviteButton } from "../social/Invitations";
import { Button } from "../ui/Button";
import { Options } from "../ui/fields";
import { Avatar, Row } from "../ui/lists";
import { useCall } from "../ui/loading";
import { Panel } from "../ui/Page";
import { hasRoomOn } from "./LobbySeats";
import type { ReceivedFrame } from "./useTable";

/** Free friends come first. */
const MOST_TO_INVITE = 8;

export function Invite({ frame }: { frame: ReceivedFrame }) {
  const { token } = frame;
  const link = linkToTable(token);
  const people = useCall("friends/list").answer;
  const known = people
    ? [...people.friends, ...people.asking, ...people.asked, ...people.opponents]
    : [];
  const absent = known.filter(
    ({ profile }) => !frame.seats.some((seat) => seat.profile === profile),
  );
  const detail = (person: number) => {
    const friend = people?.friends.find((one) => one.person === person);
    return friend && t(`web-friend-${friend.availability}`);
  };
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
        {absent.slice(0, MOST_TO_INVITE).map(({ person, name }) => (
          <Row key={person} lead={<Avatar name={name} />} title={name} detail={detail(person)}>
            {frame.hasSides ? (
              <span class="buttons">
                <InviteButton person={person} table={token} partner />
                <InviteButton person={person} table={token} />
              </span>
            ) : (
              <InviteButton person={person} table={token} />
            )}
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

export function Computers({ frame }: { frame: ReceivedFrame }) {
  const { token: table, own } = frame;
  const [wanted, setWanted] = useState<Side | "drawn">();
  const open = frame.hasSides ? sideValues.filter((one) => hasRoomOn(frame, one)) : [];
  // One's own side fills first, and then the other.
  const usual = own?.side && (open.includes(own.side) ? own.side : open[0]);
  const chosen = [...open, "drawn" as const].find((one) => one === wanted) ?? usual ?? "drawn";
  const side = chosen === "drawn" ? null : chosen;
  const label = (one: string) =>
    one === "drawn" || !own?.side
      ? t(`side-${one}`)
      : t(one === own.side ? "web-as-partner" : "web-as-opponent");
  return (
    <Panel title={t("web-add-computer")}>
      {open.length > 0 && (
        <Options
          bare
          name="computer-side"
          legend={t("option-teams")}
          values={[...open, "drawn"]}
          value={chosen}
          label={label}
          note={t("web-computer-partner")}
          onChange={setWanted}
        />
      )}
      <div class="buttons">
        {(me().choices.computer_level as Level[]).map((level) => (
          <Button
            key={level}
            id={`add-${level}`}
            onPress={() => call("tables/computer", { table, level, side })}
          >
            {t(`web-level-${level}`)}
          </Button>
        ))}
      </div>
      {frame.seats.some((seat) => seat.player === "computer") && (
        <Button kind="quiet" onPress={() => call("tables/computer", { table, level: null })}>
          {t("web-remove-computers")}
        </Button>
      )}
    </Panel>
  );
}
