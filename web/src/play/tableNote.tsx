import { isolated, t } from "../app/text";
import type { GameInfo } from "../net/api.gen";
import { nameList } from "../tables/options";
import type { ReceivedFrame } from "../tables/useTable";
import { Cards } from "../ui/Cards";

const LEADS = { three: ["6S", "6D", "8C"], five: ["7S", "7D", "8S", "8C", "JD"] };

function SimpleLeads() {
  return (
    <dl>
      {Object.entries(LEADS).map(([lead, cards]) => (
        <div key={lead}>
          <dt>{t(`web-simple-${lead}`)}</dt>
          <dd>
            <Cards cards={cards} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What the cards do not tell: why that seat starts, who plays with or for whom, Simple's leads. */
export function tableNote({ own, seat, seats }: ReceivedFrame, game: GameInfo) {
  if (game.result) return null;
  const { firstLead, newToSimple } = game;
  const about = (number: number) => ({
    who: number === seat ? "you" : "other",
    name: isolated(seats[number - 1]?.name ?? ""),
  });
  const partners = seats.filter((one) => one !== own && one.side && one.side === own?.side);
  const names = nameList(partners.map(({ name }) => name));
  const reason = firstLead && t(`first-lead-${firstLead.reason}`);
  const empty = game.attacks.length === 0;
  const lines = [
    firstLead && names && t("web-partners", { count: partners.length, names }),
    reason && t("web-first-lead", { ...about(firstLead.seat), reason }),
    newToSimple && t("web-simple-leads"),
    ...game.seats.map((one, at) => one.playsForPartner && t("web-plays-for", about(at + 1))),
  ].filter(Boolean);
  if (!lines.length) return null;
  return (
    <>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {newToSimple && empty && <SimpleLeads />}
    </>
  );
}
