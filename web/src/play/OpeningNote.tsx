import { isolated, t } from "../app/text";
import type { GameInfo } from "../net/api.gen";
import type { ReceivedFrame } from "../tables/useTable";
import { Cards } from "../ui/Cards";

const LEADS = { three: ["6S", "6D", "8C"], five: ["7S", "7D", "8S", "8C", "JD"] };

export const hasOpeningNote = (game: GameInfo) =>
  !game.result && (game.firstLead !== null || game.newToSimple);

/** Why that seat starts, who the partners are, and for a newcomer to Simple, what can be led. */
export function OpeningNote({ frame, game }: { frame: ReceivedFrame; game: GameInfo }) {
  const { firstLead } = game;
  const { own, seats } = frame;
  const partners = seats.filter((seat) => seat !== own && seat.side && seat.side === own?.side);
  const empty = game.attacks.length === 0;
  return (
    <>
      {firstLead && partners.length > 0 && (
        <p>
          {t("web-partners", {
            count: partners.length,
            names: partners.map(({ name }) => isolated(name)).join(", "),
          })}
        </p>
      )}
      {firstLead && (
        <p>
          {t("web-first-lead", {
            reason: t(`first-lead-${firstLead.reason}`),
            who: firstLead.seat === frame.seat ? "you" : "other",
            name: isolated(seats[firstLead.seat - 1]?.name ?? ""),
          })}
        </p>
      )}
      {game.newToSimple && (empty || !firstLead) && <p>{t("web-simple-leads")}</p>}
      {game.newToSimple && empty && (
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
      )}
    </>
  );
}
