"""The whole truth about a game at one moment. Interfaces get a `View` of it instead."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card, Mask, Suit, cards_of, mask_of, same_ranks
from engine.events import Event, GameOver
from engine.rules import Rules


class Bout(NamedTuple):
    """The bout in progress, all of which is public.

    `leader` and `defender` are the seats that hold the cards, whichever places they play.
    """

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
    #: With teams, the leader's place; the defender's is the next. Otherwise 0.
    place: int = 0
    #: The trump that was shown in this bout, and the seat that showed it.
    shown_trump: Card | None = None
    shown_by: int | None = None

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

    @property
    def losers(self) -> tuple[int, ...]:
        return losers(self.rules, self.result)

    @property
    def epaulettes(self) -> int:
        return self.result.epaulettes if self.result else 0

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_of(self.hands[seat - 1])


def losers(rules: Rules, result: GameOver | None) -> tuple[int, ...]:
    """The durak's side, ascending; nobody while the game goes on, or after a draw."""
    return rules.side_of(result.durak) if result and result.durak else ()


def left_of(seat: int, players: int, out: tuple[int, ...]) -> int:
    """The next seat in the order of play that is not out."""
    seat = seat % players + 1
    while seat in out:
        seat = seat % players + 1
    return seat


def next_place(rules: Rules, place: int, out: tuple[int, ...]) -> int:
    """The turn of a team game skips no place. Any other skips the seats that are out."""
    return left_of(place, rules.players, () if rules.has_teams else out)


def seat_at(rules: Rules, place: int, out: tuple[int, ...]) -> int:
    """Who plays a place: with teams, the next partner leftwards once its own seat is out."""
    if place not in out or not rules.has_teams:
        return place
    playing = [seat for seat in rules.side_of(place) if seat not in out]
    return min(playing, key=lambda seat: (seat - place) % rules.players, default=place)


def defender_place(rules: Rules, bout: Bout) -> int:
    return bout.place % rules.players + 1 if bout.place else bout.defender


def next_defender(rules: Rules, bout: Bout, out: tuple[int, ...]) -> int:
    """The seat that plays on the defender's left, to which a transfer would go."""
    return seat_at(rules, next_place(rules, defender_place(rules, bout), out), out)


def bout_limit(rules: Rules, defender_hand: Mask, discard: Mask) -> int:
    """The most attacking cards for a defender who holds this hand on becoming defender."""
    return min(rules.hand_size if discard else rules.opening_limit, defender_hand.bit_count())


def open_bout(
    rules: Rules, leader: int, hands: Sequence[Mask], out: tuple[int, ...], discard: Mask
) -> Bout:
    """`leader` is the place that leads."""
    defender = seat_at(rules, next_place(rules, leader, out), out)
    limit = bout_limit(rules, hands[defender - 1], discard)
    return Bout(
        seat_at(rules, leader, out), defender, limit, place=leader if rules.has_teams else 0
    )


def thrower_seats(rules: Rules, bout: Bout, out: tuple[int, ...]) -> list[int]:
    """The seats that may throw in during this bout while they hold cards, ascending."""
    if not rules.allows_throwing_in:
        return []
    if rules.only_neighbours_throw:
        return sorted({bout.leader, next_defender(rules, bout, out)})
    seats = rules.side_of(bout.leader) if rules.has_teams else rules.seats
    return [seat for seat in seats if seat != bout.defender and seat not in out]
