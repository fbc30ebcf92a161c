import { goToTable } from "../app/route";
import { t } from "../app/text";
import { showToast } from "../app/toast";
import { call, type RequestOf } from "../net/api";
import { me } from "../net/session";
import { summary } from "../tables/options";
import { Button, IconButton } from "../ui/Button";
import { Avatar, ListPanel, Row } from "../ui/lists";

function BlockButton({ name, onPress }: { name: string; onPress: () => unknown }) {
  const label = t("web-block", { name });
  return <IconButton icon="barred" id="block" label={label} onPress={onPress} />;
}

export function Invitations() {
  const accept = (invitation: number) => goToTable("friends/accept", { invitation });
  const decline = (invitation: number, block?: true) =>
    call("friends/decline", { invitation, block });
  return (
    <ListPanel title={t("web-invitations")}>
      {me().invitations.map(({ id: invitation, name, setup, partner }) => (
        <Row
          key={invitation}
          lead={<Avatar name={name} />}
          title={name}
          detail={partner ? `${t("web-invited-as-partner")} · ${summary(setup)}` : summary(setup)}
        >
          <span class="buttons">
            <Button kind="primary" id="accept" onPress={() => accept(invitation)}>
              {t("web-accept")}
            </Button>
            <Button id="decline" onPress={() => decline(invitation)}>
              {t("web-decline")}
            </Button>
            <BlockButton name={name} onPress={() => decline(invitation, true)} />
          </span>
        </Row>
      ))}
    </ListPanel>
  );
}

/** To this table, or else to a new one for two. */
export function InviteButton({
  plain,
  ...body
}: RequestOf<"friends/invite"> & { plain?: boolean }) {
  const { table, partner } = body;
  const invite = async () => {
    await goToTable("friends/invite", body);
    showToast(t(partner ? "web-partner-invited" : "web-invitation-sent"));
  };
  return (
    <Button
      kind={table || partner || plain ? undefined : "primary"}
      id={partner ? "invite-partner" : "invite"}
      onPress={invite}
    >
      {t(partner ? "web-as-partner" : "web-invite")}
    </Button>
  );
}
