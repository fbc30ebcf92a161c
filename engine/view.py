"""What one seat may know."""

from typing import NamedTuple

from engine.cards import Card, Mask, Suit, cards_of
from engine.events import Event, GameOver, Played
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
    if seat is not None and seat not in state.rules.seats:
        raise ValueError(f"this game has no seat {seat}")
    return View(
        rules=state.rules,
        seat=seat,
        hand_mask=state.hands[seat - 1] if seat else 0,
        drawn_mask=state.drawn[seat - 1] if seat else 0,
        trump_card=state.trump_card,
        stock=len(state.stock),
        counts=state.counts,
        known=tuple(hand & state.shown for hand in state.hands),
        discard=state.discard,
        bout=state.bout,
        to_move=state.to_move,
        out=state.out,
        idle_bouts=state.idle_bouts,
        result=state.result,
        history=state.history,
    )
