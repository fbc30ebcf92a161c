"""Exact play between two seats once the stock is empty, when neither hand is a secret."""

from math import comb

from engine.ai.bits import BEATERS, cost_key, singles
from engine.ai.playout import Playout
from engine.ai.plays import cover, covers, leads, subsets
from engine.cards import Mask, same_ranks
from engine.rules import IDLE_BOUTS_TO_DRAW

#: Transfers let cards go round in circles. This keeps such a line within Python's stack.
MAX_DEPTH = 120


class OutOfWorkError(Exception):
    """The solver has used up its work and proved nothing."""


class Solver:
    """Remembers what it proves, so one solver serves many positions of the same game.

    `work` is what it may still spend: one for a position, and one for two moves listed. Each
    private method says whether the seat to move wins, or with `draw_ok` at least draws.
    """

    def __init__(self, game: Playout, work: int) -> None:
        self.work = work
        rules = game.rules
        self._variant = rules.variant
        self._throwing = rules.allows_throwing_in
        self._transfers = rules.allows_transfer
        self._partial = rules.allows_partial_beat
        self._size = rules.hand_size
        self._deck, self._opening_limit = game.deck, rules.opening_limit
        self._depth = 0
        self._proved: dict[tuple[Mask, Mask, int, bool], bool] = {}
        self._leads: dict[tuple[Mask, int], list[Mask]] = {}

    def value(self, game: Playout, seat: int) -> float:
        """1, 0.5 or 0 with best play on both sides. Raises `OutOfWorkError`."""
        if self.wins(game, seat):
            return 1.0
        return 0.5 if self.wins(game, seat, draw_ok=True) else 0.0

    def wins(self, game: Playout, seat: int, draw_ok: bool = False) -> bool:
        """Whether `seat` can force a win in this ending. Raises `OutOfWorkError`."""
        if game.over:
            return not game.hands[seat] if game.live == 1 else draw_ok
        if seat != game.turn:
            return not self.wins(game, game.turn, not draw_ok)
        self._depth = 0
        leader, defender = game.hands[game.leader], game.hands[game.defender]
        table, room, idle = game.table, game.room, game.idle_bouts
        if not table:
            return self._lead(leader, defender, idle, draw_ok)
        if seat == game.defender:
            return self._defend(leader, defender, table, game.unbeaten, room, idle, draw_ok)
        throw_in = self._pile_on if game.taken else self._add
        return throw_in(leader, defender, table, room, idle, draw_ok)

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWorkError

    def _limit(self, defender: Mask, in_play: Mask) -> int:
        most = self._opening_limit if in_play == self._deck else self._size
        return min(most, defender.bit_count())

    def _lead(self, leader: Mask, defender: Mask, idle: int, draw_ok: bool) -> bool:
        if not leader:
            return bool(defender) or draw_ok
        if not defender:
            return False
        if idle >= IDLE_BOUTS_TO_DRAW:
            return draw_ok
        # Without transfers each idle bout costs the leader a card, which may rule out a stall.
        may_stall = self._transfers or idle + leader.bit_count() > IDLE_BOUTS_TO_DRAW
        key = (leader, defender, idle if may_stall else -1, draw_ok)
        won = self._proved.get(key)
        if won is not None:
            return won
        limit = self._limit(defender, leader | defender)
        options = self._leads.get((leader, limit))
        if options is None:
            options = leads(self._variant, leader, limit)
            self.spend(len(options) // 2)
            options.sort(key=cost_key)
            self._leads[leader, limit] = options
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise OutOfWorkError
        won = False
        for lead in options:
            room = limit - lead.bit_count()
            if not self._defend(leader ^ lead, defender, lead, lead, room, idle, not draw_ok):
                won = True
                break
        self._depth -= 1
        self._proved[key] = won
        return won

    def _defend(
        self, leader: Mask, hand: Mask, table: Mask, attack: Mask, room: int, idle: int, ok: bool
    ) -> bool:
        self.work -= 1
        if self.work < 0:
            raise OutOfWorkError
        if self._transfers and table == attack and (same := hand & same_ranks(attack)):
            limit = self._limit(leader, leader | hand | table)
            for cards in subsets(same, limit - attack.bit_count()):
                grown = table | cards
                left = limit - grown.bit_count()
                if not self._defend(hand ^ cards, leader, grown, grown, left, idle, not ok):
                    return True
        for spent in self._covers(attack, hand):
            if not self._add(leader, hand ^ spent, table | spent, room, idle, not ok):
                return True
        if self._partial:
            for part in subsets(attack, attack.bit_count() - 1):
                self.spend(1)
                for spent in self._covers(part, hand):
                    if not self._lead(leader, hand ^ spent | attack ^ part, 0, not ok):
                        return True
        return not self._pile_on(leader, hand, table, room, idle, not ok)

    def _covers(self, attack: Mask, hand: Mask) -> list[Mask]:
        if not attack & attack - 1:
            return singles(hand & BEATERS[attack.bit_length() - 1])
        if not cover(attack, hand):
            return []
        options = covers(attack, hand)
        self.spend(attack.bit_count() + len(options))
        options.sort(key=cost_key)
        return options

    def _add(self, hand: Mask, defender: Mask, table: Mask, room: int, idle: int, ok: bool) -> bool:
        if room and self._throwing:
            for card in singles(hand & same_ranks(table)):
                if not self._defend(
                    hand ^ card, defender, table | card, card, room - 1, idle, not ok
                ):
                    return True
        return not self._lead(defender, hand, 0, not ok)

    def _pile_on(
        self, hand: Mask, defender: Mask, table: Mask, room: int, idle: int, ok: bool
    ) -> bool:
        if room and self._throwing and (same := hand & same_ranks(table)):
            self.spend(sum(comb(same.bit_count(), size + 1) for size in range(room)))
            for cards in sorted(subsets(same, room), key=cost_key):
                if self._lead(hand ^ cards, defender | table | cards, idle + 1, ok):
                    return True
        return self._lead(hand, defender | table, idle + 1, ok)
