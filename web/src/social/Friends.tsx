import { goToTable } from "../app/route";
import { t } from "../app/text";
import { showToast } from "../app/toast";
import { ReportButton } from "../moderation/Report";
import { call, type RequestOf } from "../net/api";
import { me } from "../net/session";
import { summary } from "../tables/options";
import { Button, IconButton, LinkButton } from "../ui/Button";
import { Avatar, Empty, ListPanel, Row } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";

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
export function InviteButton(body: RequestOf<"friends/invite">) {
  const { table, partner } = body;
  const invite = async () => {
    await goToTable("friends/invite", body);
    showToast(t(partner ? "web-partner-invited" : "web-invitation-sent"));
  };
  return (
    <Button
      kind={table ? undefined : "primary"}
      id={partner ? "invite-partner" : "invite"}
      onPress={invite}
    >
      {t(partner ? "web-as-partner" : "web-invite")}
    </Button>
  );
}

export function Friends() {
  const loaded = useCall("friends/list");
  const block = (person: number, blocked: boolean) => () =>
    call("friends/block", { person, blocked }).then(loaded.reload);
  return (
    <Page title={t("web-friends")} back="/">
      <Invitations />
      <Await loaded={loaded}>
        {({ recent, blocked }) => (
          <>
            <Panel title={t("web-recent")}>
              {!recent.length && (
                <Empty icon="people" text={t("web-no-friends")}>
                  <LinkButton to="/create" kind="primary">
                    {t("web-create")}
                  </LinkButton>
                </Empty>
              )}
              <ul class="rows">
                {recent.map(({ person, name }) => (
                  <Row key={person} lead={<Avatar name={name} />} title={name}>
                    <span class="buttons">
                      <InviteButton person={person} />
                      <ReportButton about={{ person, name }} />
                      <BlockButton name={name} onPress={block(person, true)} />
                    </span>
                  </Row>
                ))}
              </ul>
            </Panel>
            <ListPanel title={t("web-blocked")}>
              {blocked.map(({ person, name }) => (
                <Row key={person} lead={<Avatar name={name} />} title={name}>
                  <Button id="unblock" onPress={block(person, false)}>
                    {t("web-unblock")}
                  </Button>
                </Row>
              ))}
            </ListPanel>
          </>
        )}
      </Await>
    </Page>
  );
}
