"""Exact play between two seats once the stock is empty, when neither hand is a secret.

A search asks whether one seat, the *prover*, can force a win, so a draw is enough for the other.
Each private method says whether the seat to move gets what it needs, and `ok` that a draw will do.
"""

from engine.ai.bits import BEATERS, TRUMPS, cost_key, singles
from engine.ai.ending_moves import (
    beatable_by,
    piles,
    runs_out,
    work_of_covers,
    work_of_leads,
    work_of_piles,
)
from engine.ai.playout import Playout
from engine.ai.plays import cover, covers, leads, subsets
from engine.ai.proofs import ANY_TAKES, Proofs
from engine.cards import Mask, same_ranks
from engine.rules import IDLE_BOUTS_TO_DRAW

#: Transfers let cards go round in circles. This keeps such a line within Python's stack.
MAX_DEPTH = 120
#: In Transfer the prover's takes make most of the tree, and most wins need few. So each seat first
#: gets searches with this few. A win found there is a win, and a failure proves nothing.
_FEW_TAKES = (0, 1, 2, 3)


class OutOfWorkError(Exception):
    """The solver has used up its work and proved nothing."""


class Solver:
    """Remembers what it proves, so one solver serves many positions of the same game.

    `work` is what it may still spend: about one for a move tried, and one for two moves listed.
    """

    def __init__(self, game: Playout, work: int) -> None:
        self.work = work
        self._rules = rules = game.rules
        self._throwing = rules.allows_throwing_in
        self._transfers = rules.allows_transfer
        self._partial = rules.allows_partial_beat
        self._draws = rules.allows_draw
        self._deck, self._size = game.deck, rules.hand_size
        self._proofs = Proofs()
        # Lists of moves. One that succeeds goes to the front, since it often does again.
        self._leads: dict[int, list[Mask]] = {}
        self._defences: dict[int, list[Mask]] = {}
        self._piles: dict[int, list[Mask]] = {}
        self._answerable: dict[Mask, Mask] = {}

    def value(self, game: Playout, seat: int) -> float:
        """1, 0.5 or 0 with best play on both sides. Raises `OutOfWorkError`."""
        if self.wins(game, seat):
            return 1.0
        return 0.5 if self.wins(game, seat, draw_ok=True) else 0.0

    def wins(self, game: Playout, seat: int, draw_ok: bool = False) -> bool:
        """Whether `seat` can force a win in this ending. Raises `OutOfWorkError`."""
        if game.over:
            score = game.score(seat)
            return score > 0 if draw_ok else score == 1
        if seat != game.turn:
            return not self.wins(game, game.turn, not draw_ok)
        for takes in _FEW_TAKES if self._transfers else ():
            for ok in (draw_ok, not draw_ok):
                if self._search(game, ok, takes) != ok:
                    return not ok
        return self._search(game, draw_ok, ANY_TAKES)

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWorkError

    def _search(self, game: Playout, ok: bool, takes: int) -> bool:
        self.spend(1)
        self._proofs.begin(takes)
        leader, defender = game.hands[game.leader], game.hands[game.defender]
        table, room, idle = game.table, game.room, game.idle_bouts
        if not table:
            return self._lead(leader, defender, idle, ok)
        if game.turn == game.defender:
            return self._defend(leader, defender, table, game.unbeaten, room, idle, ok, game.showed)
        throw_in = self._pile_on if game.taken else self._attack
        return throw_in(leader, defender, table, room, idle, ok)

    def _limit(self, defender: Mask, in_play: Mask) -> int:
        most = self._rules.opening_limit if in_play == self._deck else self._size
        return min(most, defender.bit_count())

    def _after_discard(self, leader: Mask, defender: Mask, idle: int, ok: bool) -> bool:
        """No earlier position can come back, and the idle bouts are counted afresh."""
        proofs = self._proofs
        stalls, reach, failures = proofs.stalls, proofs.reach, len(proofs.unsettled)
        won = self._lead(leader, defender, 0, ok)
        proofs.stalls, proofs.reach = stalls, reach
        del proofs.unsettled[failures:]
        return won

    def _lead(self, hand: Mask, defender: Mask, idle: int, ok: bool) -> bool:
        if not hand:
            # If neither has cards, this seat has just defended.
            return bool(defender) or (ok and self._draws)
        if not defender:
            return False
        if idle >= IDLE_BOUTS_TO_DRAW:
            self._proofs.stalls += 1
            return ok
        if not hand & hand - 1:
            self._proofs.reached(idle + 1)
            beaten = not defender & defender - 1 and defender & BEATERS[hand.bit_length() - 1]
            return ok or not beaten or not self._draws
        answerable = self._answerable.get(defender)
        if answerable is None:
            self.work -= 1
            answerable = beatable_by(defender) | (same_ranks(defender) if self._transfers else 0)
            self._answerable[defender] = answerable
        if (safe := hand & ~answerable) and runs_out(hand, safe, defender, self._throwing):
            last = idle + hand.bit_count()
            if last <= IDLE_BOUTS_TO_DRAW:
                self._proofs.reached(last)
                return True
        return self._attack(hand, defender, 0, self._limit(defender, hand | defender), idle, ok)

    def _attack(
        self, hand: Mask, defender: Mask, table: Mask, room: int, idle: int, ok: bool
    ) -> bool:
        """A lead, or an add after a beat. These are the positions that are remembered."""
        key, proofs = ((hand | table) << 52 | defender | table) << 1 | ok, self._proofs
        proved = proofs.look_up(key, idle)
        if proved is not None:
            return proved != ok
        if len(proofs.path) > MAX_DEPTH:
            raise OutOfWorkError
        self.work -= 2
        before = proofs.enter(key, idle)
        won = False
        if table:
            # Cards that are added one at a time leave the leader every choice that it had.
            for card in singles(hand & same_ranks(table)):
                if not self._defend(
                    hand ^ card, defender, table | card, card, room - 1, idle, not ok
                ):
                    won = True
                    break
            else:
                won = not self._after_discard(defender, hand, idle, not ok)
        else:
            options = self._leads.get(hand << 3 | room) or self._list_leads(hand, room)
            for lead in options:
                # The same holds for a lead, unless it is there to hinder a transfer.
                if self._transfers and lead & lead - 1 and not defender & same_ranks(lead):
                    continue
                left = room - lead.bit_count()
                if not self._defend(hand ^ lead, defender, lead, lead, left, idle, not ok):
                    won = True
                    if lead != options[0]:
                        self._leads[hand << 3 | room] = _to_front(options, lead)
                    break
        proofs.leave(key, idle, won != ok, before)
        return won

    def _defend(
        self,
        leader: Mask,
        hand: Mask,
        table: Mask,
        attack: Mask,
        room: int,
        idle: int,
        ok: bool,
        showed: bool = False,
    ) -> bool:
        self.spend(1)
        if self._transfers and table == attack and (same := hand & same_ranks(attack)):
            limit = self._limit(leader, leader | hand | table)
            spare = limit - attack.bit_count()
            options = subsets(same, spare)
            if self._rules.allows_showing and same & TRUMPS and not showed and spare >= 0:
                options.append(0)
            self.work -= 1
            for cards in options:
                grown, left, shown = table | cards, spare - cards.bit_count(), showed or not cards
                if not self._defend(hand ^ cards, leader, grown, grown, left, idle, not ok, shown):
                    return True
        options = self._covers(attack, hand)
        for spent in options:
            self.work -= 1
            if room and self._throwing and leader & same_ranks(table | spent):
                won = not self._attack(leader, hand ^ spent, table | spent, room, idle, not ok)
            else:
                won = self._after_discard(hand ^ spent, leader, idle, ok)
            if won:
                if spent != options[0]:
                    self._defences[hand << 52 | attack] = _to_front(options, spent)
                return True
        if self._partial:
            for part in subsets(attack, attack.bit_count() - 1):
                self.spend(1)
                for spent in self._covers(part, hand):
                    self.spend(1)
                    if not self._after_discard(leader, hand ^ spent | attack ^ part, idle, not ok):
                        return True
        proofs = self._proofs
        if ok or proofs.takes == ANY_TAKES:
            return not self._pile_on(leader, hand, table, room, idle, not ok)
        if not proofs.takes:
            return False
        proofs.takes -= 1
        lost = self._pile_on(leader, hand, table, room, idle, not ok)
        proofs.takes += 1
        return not lost

    def _pile_on(
        self, hand: Mask, defender: Mask, table: Mask, room: int, idle: int, ok: bool
    ) -> bool:
        if not (room and self._throwing and (same := hand & same_ranks(table))):
            return self._lead(hand, defender | table, idle + 1, ok)
        options = self._piles.get(same << 3 | room)
        if options is None:
            self.spend(work_of_piles(same, room))
            options = self._piles[same << 3 | room] = piles(same, room)
        for cards in options:
            self.spend(1)
            if self._lead(hand ^ cards, defender | table | cards, idle + 1, ok):
                return True
        return False

    def _list_leads(self, hand: Mask, limit: int) -> list[Mask]:
        self.spend(work_of_leads(self._rules.variant, hand, limit))
        options = leads(self._rules.variant, hand, limit)
        self.spend(1 + len(options) // 2)
        if not self._throwing:
            options.sort(key=cost_key)
        self._leads[hand << 3 | limit] = options
        return options

    def _covers(self, attack: Mask, hand: Mask) -> list[Mask]:
        options = self._defences.get(hand << 52 | attack)
        if options is not None:
            return options
        if not attack & attack - 1:
            options = singles(hand & BEATERS[attack.bit_length() - 1])
        elif cover(attack, hand):
            self.spend(work_of_covers(attack, hand))
            options = sorted(covers(attack, hand), key=cost_key)
        else:
            options = []
        self._defences[hand << 52 | attack] = options
        return options


def _to_front(options: list[Mask], best: Mask) -> list[Mask]:
    """A new list, since a search further up may be going through the old one."""
    at = options.index(best)
    return [best, *options[:at], *options[at + 1 :]]
