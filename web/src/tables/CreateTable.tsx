import { useRef, useState } from "preact/hooks";
import { goToTable } from "../app/route";
import { t } from "../app/text";
import { showError } from "../app/toast";
import { call } from "../net/api";
import type { DraftInfo } from "../net/api.gen";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { Await, useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { SetupForm } from "./SetupForm";

function Form({ first }: { first: DraftInfo }) {
  const [draft, setDraft] = useState(first);
  const [listed, setListed] = useState(false);
  // The server says what each change does to the other options, so changes go one by one.
  const latest = useRef(Promise.resolve(first));
  const onChoose = (...change: [string, string]) => {
    latest.current = latest.current.then((before) =>
      call("tables/draft", { setup: before.setup, change, classic: true }).catch((refusal) => {
        showError(refusal);
        return before;
      }),
    );
    latest.current.then(setDraft);
  };
  const open = async () =>
    goToTable("tables/open", { setup: (await latest.current).setup, public: listed });
  return (
    <>
      <Panel>
        <SetupForm {...draft} onChoose={onChoose} />
        <Switch name="public" label={t("web-public")} on={listed} onChange={setListed} />
      </Panel>
      <div class="create-table">
        <Button kind="primary" icon="plus" id="open" onPress={open}>
          {t("web-open-table")}
        </Button>
      </div>
    </>
  );
}

export function CreateTable() {
  return (
    <Page title={t("web-create")} back="/">
      <Await loaded={useCall("tables/draft", { classic: true })}>
        {(draft) => <Form first={draft} />}
      </Await>
    </Page>
  );
}
