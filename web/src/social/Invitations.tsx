import { goToTable } from "../app/route";
import { t } from "../app/text";
import { say } from "../app/toast";
import { call } from "../net/api";
import { me } from "../net/session";
import { summary } from "../tables/options";
import { Button } from "../ui/Button";
import { Avatar, Row } from "../ui/lists";
import { Panel } from "../ui/Page";

export function BlockButton({ name, onPress }: { name: string; onPress: () => unknown }) {
  const label = t("web-block", { name });
  return <Button kind="quiet" icon="barred" id="block" label={label} onPress={onPress} />;
}

export function Invitations() {
  const { invitations } = me();
  if (!invitations.length) return null;
  return (
    <Panel title={t("web-invitations")}>
      <ul class="rows">
        {invitations.map(({ id: invitation, name, setup }) => (
          <Row key={invitation} lead={<Avatar name={name} />} title={name} detail={summary(setup)}>
            <span class="buttons">
              <Button
                kind="primary"
                id="accept"
                onPress={() => goToTable("friends/accept", { invitation })}
              >
                {t("web-accept")}
              </Button>
              <Button id="decline" onPress={() => call("friends/decline", { invitation })}>
                {t("web-decline")}
              </Button>
              <BlockButton
                name={name}
                onPress={() => call("friends/decline", { invitation, block: true })}
              />
            </span>
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

/** To this table, or else to a new one for two. */
export function InviteButton({ person, table }: { person: number; table?: string }) {
  const invite = async () => {
    await goToTable("friends/invite", { person, table });
    say(t("web-invitation-sent"));
  };
  return (
    <Button kind={table ? undefined : "primary"} id="invite" onPress={invite}>
      {t("web-invite")}
    </Button>
  );
}
