import { t } from "../app/text";
import { LinkButton } from "../ui/Button";
import { Empty, PlayNow } from "../ui/lists";
import { Spinner } from "../ui/loading";
import { Page, Panel } from "../ui/Page";

/** Why there is no table to show, and other ways into a game. */
export function NoTable({ text }: { text: string }) {
  return (
    <Empty icon="cards" text={text}>
      <PlayNow />
      <LinkButton to="/create">{t("web-create")}</LinkButton>
    </Empty>
  );
}

export function TableUnavailable({ reason, title }: { reason: string; title?: string }) {
  return (
    <Page title={title ?? t("web-table")} back="/">
      <Panel>
        <NoTable text={reason} />
      </Panel>
    </Page>
  );
}

export function TableLoading() {
  return (
    <Page title={t("web-table")} back="/">
      <Spinner />
    </Page>
  );
}
