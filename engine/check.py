"""Whether a move is legal. It is decided from a view, so a refusal gives no hidden card away."""

from engine.cards import Mask, by_rank, mask_of, same_ranks
from engine.errors import Illegal, IllegalMoveError
from engine.moves import VERBS_WITH_CARDS, Move, Verb
from engine.rules import Taking, Variant
from engine.view import View

_SIMPLE_VERBS = frozenset({Verb.LEAD, Verb.BEAT, Verb.TAKE, Verb.RESIGN})
_VERBS = {
    Variant.SIMPLE: _SIMPLE_VERBS,
    Variant.THROW_IN: _SIMPLE_VERBS | {Verb.ADD, Verb.PASS},
    Variant.TRANSFER: frozenset(Verb),
}


def check_move(view: View, move: Move) -> None:
    """Raise `IllegalMoveError` unless the view's seat may make this move now."""
    if (fault := why_illegal(view, move)) is not None:
        raise IllegalMoveError(fault)


def why_illegal(view: View, move: Move) -> Illegal | None:
    if fault := _seat_fault(view, move) or _verb_fault(view, move.verb):
        return fault
    cards = mask_of(move.cards)
    if cards.bit_count() != len(move.cards):
        return Illegal.CARD_TWICE
    if cards & ~view.hand_mask:
        return Illegal.CARD_NOT_HELD
    match move.verb:
        case Verb.LEAD:
            return _lead_fault(view, cards)
        case Verb.BEAT:
            return _beat_fault(view, move)
        case Verb.ADD:
            return add_fault(view, cards)
        case Verb.TRANSFER:
            return _transfer_fault(view, cards)
    return None


def add_fault(view: View, cards: Mask) -> Illegal | None:
    """Why these cards do not fit the table, whoever is to move."""
    if cards & ~same_ranks(mask_of(view.bout.cards)):
        return Illegal.RANK_NOT_ON_TABLE
    return Illegal.OVER_LIMIT if cards.bit_count() > view.bout.room else None


def transfer_room(view: View) -> int:
    """How many cards a transfer could lay, going by what the next seat holds."""
    return view.counts[view.left_of(view.bout.defender) - 1] - len(view.bout.unbeaten)


def _seat_fault(view: View, move: Move) -> Illegal | None:
    if view.result is not None:
        return Illegal.GAME_OVER
    if view.seat is None:
        return Illegal.NO_SUCH_SEAT
    if view.seat in view.out:
        return Illegal.SEAT_IS_OUT
    if move.verb not in _VERBS[view.rules.variant]:
        return Illegal.NOT_IN_VARIANT
    targets = len(move.cards) if move.verb is Verb.BEAT else 0
    if bool(move.cards) != (move.verb in VERBS_WITH_CARDS) or len(move.targets) != targets:
        return Illegal.WRONG_CARD_COUNT
    return None


def _verb_fault(view: View, verb: Verb) -> Illegal | None:
    if verb is Verb.RESIGN:
        return None
    if view.seat not in view.to_move:
        return Illegal.NOT_YOUR_TURN
    if view.bout.awaits_lead:
        return None if verb is Verb.LEAD else Illegal.MUST_LEAD
    if view.bout.awaits_defence:
        return None if verb in (Verb.BEAT, Verb.TAKE, Verb.TRANSFER) else Illegal.MUST_DEFEND
    return None if verb in (Verb.ADD, Verb.PASS) else Illegal.MUST_ADD_OR_PASS


def _lead_fault(view: View, cards: Mask) -> Illegal | None:
    size = cards.bit_count()
    if view.rules.variant is not Variant.SIMPLE:
        if cards & ~same_ranks(cards & -cards):
            return Illegal.MIXED_RANKS
    elif size not in (1, 3, 5):
        return Illegal.LEAD_SIZE
    elif size > 1 and sum(len(group) // 2 for group in by_rank(cards)) < size // 2:
        return Illegal.THREE_NEEDS_PAIR if size == 3 else Illegal.FIVE_NEEDS_TWO_PAIRS
    return Illegal.OVER_LIMIT if size > view.bout.limit else None


def _beat_fault(view: View, move: Move) -> Illegal | None:
    targets, unbeaten = mask_of(move.targets), mask_of(view.bout.unbeaten)
    if targets.bit_count() != len(move.targets):
        return Illegal.CARD_TWICE
    if targets & ~unbeaten:
        return Illegal.NOT_ON_TABLE
    trump = view.trump
    if not all(card.beats(target, trump) for target, card in move.pairs):
        return Illegal.DOES_NOT_BEAT
    if targets != unbeaten and view.rules.taking is Taking.ALL:
        return Illegal.MUST_BEAT_ALL
    return None


def _transfer_fault(view: View, cards: Mask) -> Illegal | None:
    if view.bout.beaten:
        return Illegal.TRANSFER_TOO_LATE
    if cards & ~same_ranks(mask_of(view.bout.unbeaten)):
        return Illegal.TRANSFER_RANK
    return Illegal.TRANSFER_TOO_MANY if cards.bit_count() > transfer_room(view) else None
