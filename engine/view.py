"""What one seat may know."""

from typing import NamedTuple

from engine.cards import Card, Mask, Suit, cards_of
from engine.events import Event, GameOver, Played
from engine.fast import build
from engine.rules import Rules
from engine.state import Bout, State, left_of


class View(NamedTuple):
    """Built from the seat's own hand and from what was face up; nothing else gets in.

    A spectator has `seat` None and no hand. `counts` and `known` list the seats in order.
    """

    rules: Rules
    seat: int | None
    hand_mask: Mask
    #: What this seat drew after the last bout.
    drawn_mask: Mask
    trump_card: Card
    #: How many cards the stock has, the turned trump included.
    stock: int
    counts: tuple[int, ...]
    #: The cards that everyone saw go into each hand, and that are still there.
    known: tuple[Mask, ...]
    #: For a computer player's memory. A live screen never lists it.
    discard: Mask
    bout: Bout
    to_move: tuple[int, ...]
    out: tuple[int, ...]
    idle_bouts: int
    result: GameOver | None
    history: tuple[Event, ...]

    @property
    def trump(self) -> Suit:
        return self.trump_card.suit

    @property
    def hand(self) -> tuple[Card, ...]:
        return cards_of(self.hand_mask)

    @property
    def drawn(self) -> tuple[Card, ...]:
        return cards_of(self.drawn_mask)

    @property
    def is_to_move(self) -> bool:
        return self.seat in self.to_move

    @property
    def moves(self) -> tuple[Played, ...]:
        return tuple(event for event in self.history if isinstance(event, Played))

    def left_of(self, seat: int) -> int:
        return left_of(seat, self.rules.players, self.out)


def view_of(state: State, seat: int | None = None) -> View:
    """The game as `seat` sees it, or as a spectator does."""
    (rules, trump_card, hands, stock, bout, to_move, drawn,
     discard, shown, out, idle_bouts, result, history) = state  # fmt: skip
    if seat is None:
        own = own_drawn = 0
    elif 1 <= seat <= rules.players:
        own, own_drawn = hands[seat - 1], drawn[seat - 1]
    else:
        raise ValueError(f"this game has no seat {seat}")
    counts: tuple[int, ...]
    known: tuple[Mask, ...]
    if rules.players == 2:
        # The usual game is written out, because a loop takes longer than its work.
        first, second = hands
        counts, known = (first.bit_count(), second.bit_count()), (first & shown, second & shown)
    else:
        counts, known = state.counts, tuple([hand & shown for hand in hands])
    return build(View, (
        rules, seat, own, own_drawn, trump_card, len(stock), counts, known,
        discard, bout, to_move, out, idle_bouts, result, history,
    ))  # fmt: skip
