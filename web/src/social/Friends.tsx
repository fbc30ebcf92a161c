import { t } from "../app/text";
import { call } from "../net/api";
import { Button, LinkButton } from "../ui/Button";
import { Avatar, Empty, ListPanel, Row } from "../ui/lists";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { BlockButton, Invitations, InviteButton } from "./Invitations";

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
                    <InviteButton person={person} />
                    <BlockButton name={name} onPress={block(person, true)} />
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
