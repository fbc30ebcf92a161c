"""The whole truth about a game at one moment. Interfaces get a `View` of it instead."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card, Mask, Suit, cards_of, mask_of, same_ranks
from engine.events import Event, GameOver
from engine.rules import Rules


class Bout(NamedTuple):
    """The bout in progress, all of which is public."""

    leader: int
    defender: int
    #: The most attacking cards that this bout may have.
    limit: int
    unbeaten: tuple[Card, ...] = ()
    #: Pairs of attacking card and beating card.
    beaten: tuple[tuple[Card, Card], ...] = ()
    #: The defender has given up, and picks up the table when the bout ends.
    taken: bool = False
    #: The throwers who have passed since the defender last moved.
    passed: tuple[int, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        """Everything on the table."""
        return sum(self.beaten, ()) + self.unbeaten

    @property
    def ranks(self) -> Mask:
        """Every card whose rank is on the table."""
        return same_ranks(mask_of(self.cards))

    @property
    def room(self) -> int:
        """How many more attacking cards fit."""
        return self.limit - len(self.unbeaten) - len(self.beaten)

    @property
    def awaits_lead(self) -> bool:
        return not (self.unbeaten or self.beaten)

    @property
    def awaits_defence(self) -> bool:
        return bool(self.unbeaten) and not self.taken


class State(NamedTuple):
    """Seats count from 1; `hands` and `drawn` list them in order."""

    rules: Rules
    trump_card: Card
    hands: tuple[Mask, ...]
    #: Top card first, the turned trump last.
    stock: tuple[Card, ...]
    bout: Bout
    #: Ascending, and empty once the game is over.
    to_move: tuple[int, ...]
    #: What each seat drew after the last bout.
    drawn: tuple[Mask, ...]
    discard: Mask = 0
    #: Every card that has been face up, wherever it is now.
    shown: Mask = 0
    #: In the order of going out.
    out: tuple[int, ...] = ()
    idle_bouts: int = 0
    result: GameOver | None = None
    history: tuple[Event, ...] = ()

    @property
    def trump(self) -> Suit:
        return self.trump_card.suit

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(int.bit_count, self.hands))

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_of(self.hands[seat - 1])


def left_of(seat: int, players: int, out: tuple[int, ...]) -> int:
    """The next seat in the order of play that is not out."""
    seat = seat % players + 1
    while seat in out:
        seat = seat % players + 1
    return seat


def bout_limit(rules: Rules, defender_hand: Mask, discard: Mask) -> int:
    """The most attacking cards for a defender who holds this hand on becoming defender."""
    return min(rules.hand_size if discard else rules.opening_limit, defender_hand.bit_count())


def open_bout(
    rules: Rules, leader: int, hands: Sequence[Mask], out: tuple[int, ...], discard: Mask
) -> Bout:
    defender = left_of(leader, rules.players, out)
    return Bout(leader, defender, bout_limit(rules, hands[defender - 1], discard))


def thrower_seats(rules: Rules, bout: Bout, out: tuple[int, ...]) -> list[int]:
    """The seats that may throw in during this bout while they hold cards, ascending."""
    if not rules.allows_throwing_in:
        return []
    if rules.only_neighbours_throw:
        return sorted({bout.leader, left_of(bout.defender, rules.players, out)})
    return [seat for seat in rules.seats if seat != bout.defender and seat not in out]
