"""Whether a move is legal. Only what the seat knows decides, so a refusal gives nothing away."""

from typing import Protocol

from engine.cards import BEATERS, BITS, RANK_MASKS, Card, Mask
from engine.errors import Illegal, IllegalMoveError
from engine.events import GameOver
from engine.fast import (
    ADD,
    BEAT,
    LEAD,
    PASS_VERB,
    RESIGN_VERB,
    SIMPLE,
    TAKE_VERB,
    TAKING_ALL,
    TRANSFER,
)
from engine.moves import VERBS_WITH_CARDS, Move, Verb
from engine.rules import Rules, Variant
from engine.state import Bout, left_of
from engine.view import View

_SIMPLE_VERBS = frozenset({Verb.LEAD, Verb.BEAT, Verb.TAKE, Verb.RESIGN})
_VERBS = {
    Variant.SIMPLE: _SIMPLE_VERBS,
    Variant.THROW_IN: _SIMPLE_VERBS | {Verb.ADD, Verb.PASS},
    Variant.TRANSFER: frozenset(Verb),
}


class Public(Protocol):
    """What a `State` and a `View` have in common, all of which everyone may know."""

    @property
    def rules(self) -> Rules: ...
    @property
    def trump_card(self) -> Card: ...
    @property
    def counts(self) -> tuple[int, ...]: ...
    @property
    def bout(self) -> Bout: ...
    @property
    def to_move(self) -> tuple[int, ...]: ...
    @property
    def out(self) -> tuple[int, ...]: ...
    @property
    def result(self) -> GameOver | None: ...


def check_move(view: View, move: Move) -> None:
    """Raise `IllegalMoveError` unless the view's seat may make this move now."""
    if (fault := why_illegal(view, move)) is not None:
        raise IllegalMoveError(fault)


def why_illegal(view: View, move: Move) -> Illegal | None:
    return move_fault(view, view.seat, view.hand_mask, move)


def move_fault(game: Public, seat: int | None, hand: Mask, move: Move) -> Illegal | None:
    """The first rule that the move breaks, if the seat holds `hand`."""
    waiting = seat not in game.to_move
    if waiting and (fault := _seat_fault(game, seat)):
        return fault
    verb, cards, targets = move
    variant, size = game.rules.variant, len(cards)
    if verb not in _VERBS[variant]:
        return Illegal.NOT_IN_VARIANT
    if (size > 0) != (verb in VERBS_WITH_CARDS) or len(targets) != (size if verb is BEAT else 0):
        return Illegal.WRONG_CARD_COUNT
    if verb is RESIGN_VERB:
        return None
    if waiting:
        return Illegal.NOT_YOUR_TURN

    bout = game.bout
    if bout.unbeaten and not bout.taken:
        if verb is not BEAT and verb is not TAKE_VERB and verb is not TRANSFER:
            return Illegal.MUST_DEFEND
    elif bout.unbeaten or bout.beaten:
        if verb is not PASS_VERB and verb is not ADD:
            return Illegal.MUST_ADD_OR_PASS
    elif verb is not LEAD:
        return Illegal.MUST_LEAD
    if not cards:
        return None

    laid = 0
    for card in cards:
        laid |= BITS[card]
    if laid.bit_count() != size:
        return Illegal.CARD_TWICE
    if laid & hand != laid:
        return Illegal.CARD_NOT_HELD
    if verb is LEAD:
        if size > 1 and (fault := _shape_fault(variant, cards, laid)):
            return fault
        return Illegal.OVER_LIMIT if size > bout.limit else None
    if verb is BEAT:
        return _beat_fault(game, cards, targets)
    return add_fault(game, laid) if verb is ADD else _transfer_fault(game, laid)


def add_fault(view: Public, cards: Mask) -> Illegal | None:
    """Why these cards do not fit the table, whoever is to move."""
    bout = view.bout
    if cards & bout.ranks != cards:
        return Illegal.RANK_NOT_ON_TABLE
    return Illegal.OVER_LIMIT if cards.bit_count() > bout.room else None


def transfer_room(view: Public) -> int:
    """How many cards a transfer could lay, going by what the next seat holds."""
    bout = view.bout
    next_seat = left_of(bout.defender, view.rules.players, view.out)
    return view.counts[next_seat - 1] - len(bout.unbeaten)


def _seat_fault(game: Public, seat: int | None) -> Illegal | None:
    if game.result is not None:
        return Illegal.GAME_OVER
    if seat is None:
        return Illegal.NO_SUCH_SEAT
    return Illegal.SEAT_IS_OUT if seat in game.out else None


def _shape_fault(variant: Variant, cards: tuple[Card, ...], laid: Mask) -> Illegal | None:
    """Why several cards make no lead."""
    if variant is not SIMPLE:
        return None if laid & RANK_MASKS[cards[0]] == laid else Illegal.MIXED_RANKS
    if len(cards) not in (3, 5):
        return Illegal.LEAD_SIZE
    # Pairs cancel out, and one rank has to be left: that of the odd card.
    unpaired = 0
    for card in cards:
        unpaired ^= RANK_MASKS[card]
    if unpaired.bit_count() == 4:
        return None
    return Illegal.THREE_NEEDS_PAIR if len(cards) == 3 else Illegal.FIVE_NEEDS_TWO_PAIRS


def _beat_fault(game: Public, cards: tuple[Card, ...], targets: tuple[Card, ...]) -> Illegal | None:
    unbeaten = game.bout.unbeaten
    if targets != unbeaten:
        if len(set(targets)) != len(targets):
            return Illegal.CARD_TWICE
        if not set(unbeaten).issuperset(targets):
            return Illegal.NOT_ON_TABLE
    beaters = BEATERS[game.trump_card & 3]
    for place, card in enumerate(cards):
        if not beaters[targets[place]] & BITS[card]:
            return Illegal.DOES_NOT_BEAT
    if len(targets) < len(unbeaten) and game.rules.taking is TAKING_ALL:
        return Illegal.MUST_BEAT_ALL
    return None


def _transfer_fault(game: Public, cards: Mask) -> Illegal | None:
    if game.bout.beaten:
        return Illegal.TRANSFER_TOO_LATE
    if cards & game.bout.ranks != cards:
        return Illegal.TRANSFER_RANK
    return Illegal.TRANSFER_TOO_MANY if cards.bit_count() > transfer_room(game) else None
