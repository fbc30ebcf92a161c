/** The running score of a match, or of an evening of rematches. */
import { dotted, t } from "../app/text";
import { type ScoreInfo, type Side, sideValues } from "../net/api.gen";
import { SideMark } from "../ui/lists";
import { nameList } from "./options";
import type { ReceivedFrame } from "./useTable";

interface Party {
  side: Side | null;
  names: string[];
  losses: number;
  own: boolean;
}

/** The sides, or without them the players. The viewer's comes first. */
export function partiesOf({ seats, own, score }: ReceivedFrame): Party[] {
  const sided = seats.every((seat) => seat.side);
  const groups = sided
    ? sideValues.map((side) => seats.filter((seat) => seat.side === side))
    : seats.map((seat) => [seat]);
  const parties = groups.map((group) => ({
    side: group[0]?.side ?? null,
    names: group.map((seat) => seat.name),
    losses: Math.max(0, ...group.map((seat) => score?.losses[seats.indexOf(seat)] ?? 0)),
    own: group.some((seat) => seat === own),
  }));
  return parties.sort((a, b) => Number(b.own) - Number(a.own));
}

const titleOf = ({ length }: ScoreInfo) => (length ? t("web-match", { length }) : t("web-evening"));

/** "Match to 3 · 2:1" for a player of two, in wins with their own first. Others see each seat's. */
export function scoreLine(frame: ReceivedFrame, score: ScoreInfo) {
  const [first, second, third] = partiesOf(frame);
  // Once a queue has changed the players, one's losses are no longer the other's wins.
  const allBetweenThem =
    score.length || (first?.losses ?? 0) + (second?.losses ?? 0) === score.games;
  if (first?.own && second && !third && allBetweenThem) {
    return { text: dotted(titleOf(score), `${second.losses}:${first.losses}`), bySeat: false };
  }
  const number = score.games + (frame.game?.result ? 0 : 1);
  return { text: dotted(titleOf(score), t("web-game-number", { number })), bySeat: true };
}

export function ScoreTable({ frame, score }: { frame: ReceivedFrame; score: ScoreInfo }) {
  const parties = partiesOf(frame).sort((a, b) => a.losses - b.losses);
  return (
    <div class="score" data-testid="score">
      <h3>
        {titleOf(score)} <small>{t("web-score-losses")}</small>
      </h3>
      <ul>
        {parties.map(({ side, names, losses, own }) => (
          <li key={names.join()} class={own ? "own" : ""}>
            {side && <SideMark side={side} />}
            <span>{nameList(names)}</span>
            <b>{score.length ? t("web-score-of", { losses, length: score.length }) : losses}</b>
          </li>
        ))}
      </ul>
      {score.match === "restarted" && <p class="note">{t("web-match-restarted")}</p>}
    </div>
  );
}
