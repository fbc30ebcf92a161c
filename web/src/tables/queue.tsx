import { useState } from "preact/hooks";
import { isolated, t } from "../app/text";
import { showError } from "../app/toast";
import { call } from "../net/api";
import type { LobbyInfo, NamedPerson } from "../net/api.gen";
import { Button, IconButton } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Avatar, Row } from "../ui/lists";
import { Panel } from "../ui/Page";
import { nameList } from "./options";
import type { ReceivedFrame } from "./useTable";

interface OfFrame {
  frame: ReceivedFrame;
}

/** The way into the queue or out of it, for someone who has no seat. */
export function QueueButton({ frame: { queue, token } }: OfFrame) {
  if (!queue?.place && !queue?.mayJoin) return null;
  const wanted = !queue.place;
  return (
    <Button
      kind={wanted ? "gold" : undefined}
      id={wanted ? "queue" : "unqueue"}
      onPress={() => call("tables/queue", { table: token, wanted })}
    >
      {t(wanted ? "web-queue-join" : "web-queue-leave")}
    </Button>
  );
}

function RuleSwitch({ frame }: OfFrame) {
  return (
    <Switch
      name="durak-leaves"
      label={t("web-queue-durak-leaves")}
      on={Boolean(frame.queue?.durakLeaves)}
      onChange={(wanted) =>
        call("tables/durak-leaves", { table: frame.token, wanted }).catch(showError)
      }
    />
  );
}

/** Who waits and by what rule. In a lobby the host has the rule's switch under Players. */
export function QueueFacts({ frame }: OfFrame) {
  const { queue, own, seats } = frame;
  if (!queue?.names.length && !queue?.place) return null;
  const waits = queue.names.length > 0;
  const rule = t(`web-queue-durak-${queue.durakLeaves ? "leaves" : "stays"}`);
  return (
    <div class="stack" data-testid="queue-facts">
      {waits && <p>{t("web-queue-next", { names: nameList(queue.names) })}</p>}
      {queue.place && <strong>{t("web-queue-place", { place: queue.place })}</strong>}
      {queue.givingUp.map((seat) => (
        <p key={seat}>
          {t("web-queue-gives-up", {
            who: seat === frame.seat ? "you" : "other",
            name: isolated(seats[seat - 1]?.name ?? ""),
          })}
        </p>
      ))}
      {waits && own?.host && !frame.lobby && <RuleSwitch frame={frame} />}
      {waits && !own?.host && !queue.givingUp.length && <p class="note">{rule}</p>}
    </div>
  );
}

/** During a game the queue is behind a button, which is there only while someone waits. */
export function QueueSheet({ frame }: OfFrame) {
  const [open, setOpen] = useState(false);
  const title = t("web-queue");
  if (!frame.queue?.names.length) return null;
  return (
    <>
      <IconButton icon="people" id="show-queue" label={title} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <QueueFacts frame={frame} />
        </Dialog>
      )}
    </>
  );
}

/** For a lobby's host. */
export function Players({ frame, lobby }: OfFrame & { lobby: LobbyInfo }) {
  const [asked, setAsked] = useState<NamedPerson | null>(null);
  const table = frame.token;
  if (!lobby.removable.length && !lobby.removed.length) return null;
  return (
    <Panel title={t("web-players")}>
      <ul class="rows">
        {lobby.removable.map((one) => (
          <Row key={one.person} lead={<Avatar name={one.name} />} title={<bdi>{one.name}</bdi>}>
            <Button id="remove" onPress={() => setAsked(one)}>
              {t("web-remove")}
            </Button>
          </Row>
        ))}
        {lobby.removed.map(({ person, name }) => (
          <Row
            key={person}
            lead={<Avatar name={name} />}
            title={<bdi>{name}</bdi>}
            detail={t("web-removed-note")}
          >
            <Button id="let-back" onPress={() => call("tables/let-back", { table, person })}>
              {t("web-let-back")}
            </Button>
          </Row>
        ))}
      </ul>
      {frame.queue && <RuleSwitch frame={frame} />}
      {asked && (
        <Confirm
          title={t("web-remove-title", { name: isolated(asked.name) })}
          text={t("web-remove-text")}
          action={t("web-remove")}
          onConfirm={() => call("tables/remove", { table, person: asked.person })}
          onClose={() => setAsked(null)}
        />
      )}
    </Panel>
  );
}
