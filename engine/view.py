"""What one seat may know."""

from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card, Mask, Suit, cards_of
from engine.events import Event, GameOver, Played
from engine.moves import Verb
from engine.options import First
from engine.rules import Rules
from engine.state import Bout, State, defender_place, left_of, losers, next_defender


class FirstLeadReason(StrEnum):
    """Why a seat leads the first bout, as far as everyone may know."""

    #: The house rule `first` names it.
    CHOSEN = "chosen"
    #: In Simple, seat 1 does.
    SEAT_ONE = "seat-one"
    LOWEST_TRUMP = "lowest-trump"
    #: Seat 1 also leads when nobody has a trump, and to say which would tell of every hand.
    LOWEST_TRUMP_OR_NONE = "lowest-trump-or-none"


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
    #: The cards that everyone saw go into each hand or shown from it, and that are still there.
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
        return tuple([event for event in self.history if isinstance(event, Played)])

    @property
    def losers(self) -> tuple[int, ...]:
        return losers(self.rules, self.result)

    @property
    def epaulettes(self) -> int:
        return self.result.epaulettes if self.result else 0

    @property
    def first_leader(self) -> int:
        leads = (played.seat for played in self.moves if played.move.verb is Verb.LEAD)
        return next(leads, self.bout.leader)

    @property
    def first_lead(self) -> FirstLeadReason:
        rules = self.rules
        if not rules.lowest_trump_leads:
            return (
                FirstLeadReason.SEAT_ONE if rules.first is First.USUAL else FirstLeadReason.CHOSEN
            )
        trump_is_dealt = rules.players * rules.hand_size > rules.deck_size * 3 // 4
        if trump_is_dealt or self.first_leader != 1:
            return FirstLeadReason.LOWEST_TRUMP
        return FirstLeadReason.LOWEST_TRUMP_OR_NONE

    @property
    def next_defender(self) -> int:
        """The seat to which a transfer or a show would pass the attack."""
        return next_defender(self.rules, self.bout, self.out)

    @property
    def playing_for_partner(self) -> tuple[int, ...]:
        """The leader, the defender or both, if they play the place of a partner who is out."""
        bout = self.bout
        if not bout.place or self.result:
            return ()
        places = {bout.leader: bout.place, bout.defender: defender_place(self.rules, bout)}
        return tuple(seat for seat, place in places.items() if seat != place)

    def left_of(self, seat: int) -> int:
        """The next seat that is not out. With teams the turn goes by places instead."""
        return left_of(seat, self.rules.players, self.out)


def view_of(state: State, seat: int | None = None) -> View:
    """The game as `seat` sees it, or as a spectator does."""
    if seat is not None and seat not in state.rules.seats:
        raise ValueError(f"this game has no seat {seat}")
    # By position, which spares a dict of keywords: every move and every search makes views.
    return View(
        state.rules,
        seat,
        state.hands[seat - 1] if seat else 0,
        state.drawn[seat - 1] if seat else 0,
        state.trump_card,
        len(state.stock),
        state.counts,
        tuple([hand & state.shown for hand in state.hands]),
        state.discard,
        state.bout,
        state.to_move,
        state.out,
        state.idle_bouts,
        state.result,
        state.history,
    )
