import { isolated, t } from "../app/text";
import type { ScoreInfo } from "../net/api.gen";
import { nameList } from "../tables/options";
import { partiesOf } from "../tables/score";
import type { ReceivedFrame } from "../tables/useTable";

/** Who left, in the order that they did, and who is the durak if the heading does not say. */
export function verdict({ seats, seat, own, leavers }: ReceivedFrame, ending: string): string[] {
  const durak = seats.find((one) => one.lost);
  if (!durak) return [t("web-result-nobody", { ending })];
  const told = leavers.map((leaver) =>
    t(leaver.timedOut ? "web-result-timed-out" : "web-result-left", {
      who: leaver.seat === seat ? "you" : "other",
      name: isolated(seats[leaver.seat - 1]?.name ?? ""),
    }),
  );
  if (durak.side) {
    const left = own && leavers.some((leaver) => leaver.seat === seat);
    const lost = t("web-result-side", { side: durak.side });
    return [...told, lost, ...(left && !own.lost ? [t("web-result-left-side")] : [])];
  }
  if (durak === own) return told.length ? told : [t("web-result-you")];
  const named = t("web-result-durak", { name: isolated(durak.name) });
  return told.length && seats.length === 2 ? told : [...told, named];
}

export function matchVerdict(frame: ReceivedFrame, score: ScoreInfo): string {
  const parties = partiesOf(frame);
  const loser = parties.find((party) => party.losses === score.length);
  const won = parties.length === 2 && parties[0]?.own;
  if (loser?.own || won) return t(loser?.own ? "web-match-lost" : "web-match-won");
  const names = loser?.names ?? [];
  return t("web-match-over", { names: nameList(names), count: names.length });
}
