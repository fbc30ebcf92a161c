import { goToTable } from "../app/route";
import { t } from "../app/text";
import { showToast } from "../app/toast";
import { call } from "../net/api";
import { me } from "../net/session";
import { summary } from "../tables/options";
import { Button, IconButton } from "../ui/Button";
import { Avatar, ListPanel, Row } from "../ui/lists";

export function BlockButton({ name, onPress }: { name: string; onPress: () => unknown }) {
  const label = t("web-block", { name });
  return <IconButton icon="barred" id="block" label={label} onPress={onPress} />;
}

export function Invitations() {
  return (
    <ListPanel title={t("web-invitations")}>
      {me().invitations.map(({ id: invitation, name, setup }) => (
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
    </ListPanel>
  );
}

/** To this table, or else to a new one for two. */
export function InviteButton({ person, table }: { person: number; table?: string }) {
  const invite = async () => {
    await goToTable("friends/invite", { person, table });
    showToast(t("web-invitation-sent"));
  };
  return (
    <Button kind={table ? undefined : "primary"} id="invite" onPress={invite}>
      {t("web-invite")}
    </Button>
  );
}
