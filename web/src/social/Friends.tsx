import type { RenderableProps } from "preact";
import { t } from "../app/text";
import { call } from "../net/api";
import type { Availability, ContactInfo, FriendAction, People } from "../net/api.gen";
import { Button, LinkButton } from "../ui/Button";
import { Avatar, Empty, ListPanel, Row } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { FriendButton } from "./FriendButton";
import { Invitations, InviteButton } from "./Invitations";
import { PlayerName } from "./PlayerName";
import "./friends.css";

/** Nothing is pushed when a friend comes or goes. */
const REFRESH_MS = 15_000;

function Contact(props: RenderableProps<ContactInfo & { availability?: Availability }>) {
  const { name, profile, availability, children } = props;
  return (
    <Row
      id="contact"
      lead={
        <span class="presence" data-availability={availability}>
          <Avatar name={name} />
        </span>
      }
      title={<PlayerName name={name} profile={profile} />}
      detail={availability && t(`web-friend-${availability}`)}
    >
      {children}
    </Row>
  );
}

function Lists({ people, reload }: { people: People; reload: () => void }) {
  const { asking, friends, asked, opponents, blocked } = people;
  const button = ({ profile }: ContactInfo, action: FriendAction) => (
    <FriendButton profile={profile} action={action} onDone={reload} />
  );
  const unblock = (person: number) =>
    call("friends/block", { person, blocked: false }).then(reload);
  const anyone = asking.length + asked.length + opponents.length > 0;
  return (
    <>
      <ListPanel title={t("web-friend-requests")}>
        {asking.map((one) => (
          <Contact key={one.person} {...one}>
            <span class="buttons">
              {button(one, "accept")}
              {button(one, "decline")}
            </span>
          </Contact>
        ))}
      </ListPanel>
      <Panel title={t("web-my-friends")}>
        {!friends.length && !anyone && (
          <Empty icon="people" text={t("web-no-friends")}>
            <LinkButton to="/create" kind="primary">
              {t("web-create")}
            </LinkButton>
          </Empty>
        )}
        {friends.length > 0 && (
          <ul class="rows">
            {friends.map((one) => (
              <Contact key={one.person} {...one}>
                <InviteButton person={one.person} plain={one.availability !== "free"} />
              </Contact>
            ))}
          </ul>
        )}
        {(friends.length > 0 || anyone) && (
          <p class="note">{t(friends.length ? "web-friends-note" : "web-friends-how")}</p>
        )}
      </Panel>
      <ListPanel title={t("web-recent")}>
        {opponents.map((one) => (
          <Contact key={one.person} {...one}>
            <span class="buttons">
              {button(one, "ask")}
              <InviteButton person={one.person} plain />
            </span>
          </Contact>
        ))}
      </ListPanel>
      <ListPanel title={t("web-friend-requests-sent")}>
        {asked.map((one) => (
          <Contact key={one.person} {...one}>
            {button(one, "withdraw")}
          </Contact>
        ))}
      </ListPanel>
      <ListPanel title={t("web-blocked")}>
        {blocked.map((one) => (
          <Contact key={one.person} {...one}>
            <Button id="unblock" onPress={() => unblock(one.person)}>
              {t("web-unblock")}
            </Button>
          </Contact>
        ))}
      </ListPanel>
    </>
  );
}

export function Friends() {
  const loaded = useCall("friends/list", {}, REFRESH_MS);
  return (
    <Page title={t("web-friends")} back="/">
      <Invitations />
      <Await loaded={loaded}>{(people) => <Lists people={people} reload={loaded.reload} />}</Await>
    </Page>
  );
}
