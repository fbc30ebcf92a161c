import { useState } from "preact/hooks";
import { isolated, t } from "../app/text";
import { showToast } from "../app/toast";
import { call } from "../net/api";
import type { PersonInfo, ReportReason, TableFrame } from "../net/api.gen";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Await, useCall } from "../ui/loading";

const AFTER_A_GAME: ReportReason[] = ["name", "cheating", "stalling"];

interface FormProps {
  people: PersonInfo[];
  reasons: ReportReason[];
  table?: string;
  onClose: () => void;
}

/** Asks whom, unless there is only one, and then why. */
function ReportForm({ people, reasons, table, onClose }: FormProps) {
  const [picked, pick] = useState<number>();
  const chosen = people.length === 1 ? people[0] : people.find((one) => one.person === picked);
  if (!chosen) {
    return (
      <div class="menu">
        <p>{t(people.length ? "web-report-whom" : "web-report-nobody")}</p>
        {people.map(({ person, name }) => (
          <Button key={person} id="report-person" onPress={() => pick(person)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    );
  }
  const send = async (reason: ReportReason) => {
    await call("reports/send", { person: chosen.person, reason, table });
    onClose();
    showToast(t("web-report-sent"));
  };
  return (
    <div class="menu">
      <p>{t("web-report-why", { name: isolated(chosen.name) })}</p>
      {reasons.map((reason) => (
        <Button key={reason} id={`report-${reason}`} onPress={() => send(reason)}>
          {t(`web-report-reason-${reason}`)}
        </Button>
      ))}
      <p class="note">{t("web-report-note")}</p>
    </div>
  );
}

export function ReportDialog({ table, onClose }: { table: string; onClose: () => void }) {
  const loaded = useCall("reports/show", { table });
  return (
    <Dialog title={t("web-report-title")} onClose={onClose}>
      <Await loaded={loaded}>
        {(choices) => <ReportForm {...choices} table={table} onClose={onClose} />}
      </Await>
    </Dialog>
  );
}

/** Whether the viewer sits with another person. */
export const hasCompany = ({ seat, seats }: TableFrame) =>
  Boolean(seat) && seats.filter((one) => one.player !== "computer").length > 1;

/** About an earlier opponent, and the last game with them. */
export function PersonReport({ about, onClose }: { about: PersonInfo; onClose: () => void }) {
  return (
    <Dialog title={t("web-report-title")} onClose={onClose}>
      <ReportForm people={[about]} reasons={AFTER_A_GAME} onClose={onClose} />
    </Dialog>
  );
}

/** About someone at the table of this token. */
export function ReportButton({ about, worded }: { about: string; worded?: boolean }) {
  const [open, setOpen] = useState(false);
  const label = t("web-report");
  return (
    <>
      <IconButton icon="alert" id="report" label={label} onPress={() => setOpen(true)}>
        {worded && label}
      </IconButton>
      {open && <ReportDialog table={about} onClose={() => setOpen(false)} />}
    </>
  );
}
