"""A game that is fast to copy and to play on. A test holds it to the real engine.

It differs from the engine where that makes search simpler: seats count from 0, trumps are suit 0,
throwers move one at a time, a thrower with nothing to add is skipped, and no move is checked.
"""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from engine.ai.bits import ALL_CARDS, TRUMPS
from engine.cards import Mask, same_ranks
from engine.rules import IDLE_BOUTS_TO_DRAW, Rules

#: A move as a number. The low 52 bits are the cards laid, so 0 is a take or a pass. A transfer
#: has `TRANSFER` set, and a partial beat has the cards it leaves unbeaten from `LEFT_SHIFT` up.
Play: TypeAlias = int
TRANSFER = 1 << 52
#: A show is a transfer that lays no card.
SHOW = TRANSFER
LEFT_SHIFT = 53


@cache
def left_seats(holding: tuple[bool, ...], teams: bool = False) -> tuple[int, ...]:
    """For each place, the seat that plays on its left, given which seats are not out."""
    players = len(holding)
    steps = range(1, players + 1, 2 if teams else 1)
    return tuple(
        next(seat for step in steps if holding[seat := (place + step) % players])
        for place in range(players)
    )


@dataclass(slots=True)
class Playout:
    rules: Rules
    simple: bool
    deck: Mask
    hands: list[Mask]
    #: Card numbers, the turned trump first. The first `stock` of them are still to be drawn.
    pile: list[int]
    stock: int
    #: Every card that has been face up.
    shown: Mask
    left: tuple[int, ...]
    #: How many seats are not out.
    live: int
    #: The limit of a bout against a large hand.
    most: int
    leader: int
    defender: int
    turn: int
    room: int
    table: Mask = 0
    unbeaten: Mask = 0
    taken: bool = False
    #: A bit for each seat that has passed.
    passed: int = 0
    idle_bouts: int = 0
    #: The searching seat takes its rivals for greedy players.
    straightforward: bool = False
    over: bool = False
    teams: bool = False
    #: With teams, the defender's place.
    place: int = 0
    #: A trump has been shown in this bout.
    showed: bool = False
    #: This is the first bout of a game that has transfers only later.
    too_early_to_transfer: bool = False
    #: A bit for each partner whom the searching seat takes for a greedy player.
    greedy_partners: int = 0

    def copy(self) -> "Playout":
        return Playout(
            self.rules, self.simple, self.deck, self.hands[:], self.pile, self.stock, self.shown,
            self.left, self.live, self.most, self.leader, self.defender, self.turn, self.room,
            self.table, self.unbeaten, self.taken, self.passed, self.idle_bouts,
            self.straightforward, self.over, self.teams, self.place, self.showed,
            self.too_early_to_transfer, self.greedy_partners,
        )  # fmt: skip

    def after(self, play: Play) -> "Playout":
        game = self.copy()
        game.play(play)
        return game

    @property
    def is_ending(self) -> bool:
        """Two seats and no stock: each can work out the other's hand."""
        return self.live == 2 and not self.stock

    @property
    def next_defender(self) -> int:
        return self.left[self.place if self.teams else self.defender]

    def allied(self, seat: int, other: int) -> bool:
        """Whether the two win or lose together."""
        return not (seat ^ other) & 1 if self.teams else seat == other

    def score(self, seat: int) -> float:
        """Once the game is over: 0 for the losers, 1 for the others, an even share for a draw."""
        sides = [any(self.hands[0::2]), any(self.hands[1::2])] if self.teams else self.hands
        if len(sides) - sides.count(False) == 1:
            return 0.0 if sides[seat % len(sides)] else 1.0
        if not self.live and not self.rules.allows_draw:
            return 0.0 if self.allied(seat, self.defender) else 1.0
        return 1 - 1 / len(sides)

    def transfer_room(self) -> int:
        """How many cards the defender could lay in a transfer. A show needs 0 or more."""
        if self.table != self.unbeaten or not self.rules.allows_transfer:
            return -1
        if self.too_early_to_transfer:
            return -1
        return self.hands[self.next_defender].bit_count() - self.table.bit_count()

    def play(self, play: Play) -> None:
        seat, cards = self.turn, play & ALL_CARDS
        self.hands[seat] ^= cards
        self.shown |= cards
        self.table |= cards
        if seat != self.defender:
            self.unbeaten |= cards
            self.room -= cards.bit_count()
            if cards and not self.taken:
                self.turn = self.defender
                return
            self.passed |= 1 << seat
        elif play & TRANSFER:
            if not cards:
                self.showed = True
                self.shown |= same_ranks(self.table) & TRUMPS
            self.unbeaten = self.table
            self._open_bout(seat, self.place)
            self.turn = self.defender
            return
        else:
            self.passed = 0
            if cards:
                self.unbeaten = play >> LEFT_SHIFT
            else:
                self.taken = True
        if self.simple or not self.room or not self._find_thrower():
            self._end_bout()

    def _find_thrower(self) -> bool:
        hands, ranks, passed = self.hands, same_ranks(self.table), self.passed
        if hands[self.leader] & ranks and not passed >> self.leader & 1:
            self.turn = self.leader
            return True
        if self.live > 2:
            step = 2 if self.teams else 1
            everyone = range(self.leader % step, len(hands), step)
            for seat in (self.next_defender,) if self.rules.only_neighbours_throw else everyone:
                if hands[seat] & ranks and seat != self.defender and not passed >> seat & 1:
                    self.turn = seat
                    return True
        return False

    def _end_bout(self) -> None:
        hands, defender, size = self.hands, self.defender, 5 if self.simple else 6
        picked_up = self.table if self.taken else self.unbeaten
        hands[defender] |= picked_up
        if self.taken:
            self.idle_bouts += 1
        else:
            self.idle_bouts, self.most = 0, size
        self.table = self.unbeaten = self.passed = 0
        self.taken = self.showed = self.too_early_to_transfer = False

        if self.stock:
            stock, pile = self.stock, self.pile
            for seat in _refill_order(len(hands), self.leader, defender):
                wanted = size - hands[seat].bit_count()
                while wanted > 0 and stock:
                    stock -= 1
                    wanted -= 1
                    hands[seat] |= 1 << pile[stock]
            self.stock = stock

        live = len(hands) - hands.count(0)
        decided = not (any(hands[0::2]) and any(hands[1::2])) if self.teams else live < 2
        if decided or self.idle_bouts >= IDLE_BOUTS_TO_DRAW:
            self.live, self.over = live, True
            return
        if live < self.live:
            self.live, self.left = live, left_seats(tuple(map(bool, hands)), self.teams)
        if self.teams:
            place = self.place + bool(picked_up)
            self._open_bout(self.left[place - 1], place % len(hands))
        else:
            self._open_bout(self.left[defender] if picked_up or not hands[defender] else defender)

    def _open_bout(self, leader: int, place: int = 0) -> None:
        """With teams, `place` is the leader's. Cards on the table count towards the limit."""
        self.turn = self.leader = leader
        if self.teams:
            self.defender, self.place = self.left[place], (place + 1) % len(self.hands)
        else:
            self.defender = self.left[leader]
        self.room = min(self.most, self.hands[self.defender].bit_count()) - self.table.bit_count()


@cache
def _refill_order(players: int, leader: int, defender: int) -> tuple[int, ...]:
    leftwards = [(leader + step) % players for step in range(players)]
    return (*[seat for seat in leftwards if seat != defender], defender)
