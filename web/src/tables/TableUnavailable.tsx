import { t } from "../app/text";
import { LinkButton } from "../ui/Button";
import { Empty, PlayNow } from "../ui/lists";
import { Spinner } from "../ui/loading";
import { Page, Panel } from "../ui/Page";

/** A table that cannot be shown, and other ways into a game. */
export function Gone({ reason, title }: { reason: string; title?: string }) {
  return (
    <Page title={title ?? t("web-table")} back="/">
      <Panel>
        <Empty icon="cards" text={reason}>
          <PlayNow />
          <LinkButton to="/create">{t("web-create")}</LinkButton>
        </Empty>
      </Panel>
    </Page>
  );
}

export function Opening() {
  return (
    <Page title={t("web-table")} back="/">
      <Spinner />
    </Page>
  );
}
