"""Whether a move is legal. Only what the seat knows decides, so a refusal gives nothing away."""

from collections import Counter

from engine.cards import Card, Mask, mask_of
from engine.errors import Illegal, IllegalMoveError
from engine.moves import VERBS_WITH_CARDS, Move, Verb
from engine.state import State, next_defender
from engine.view import View

_DEFENCES = (Verb.BEAT, Verb.TAKE, Verb.TRANSFER, Verb.SHOW)


def check_move(view: View, move: Move) -> None:
    """Raise `IllegalMoveError` unless the view's seat may make this move now."""
    if (fault := why_illegal(view, move)) is not None:
        raise IllegalMoveError(fault)


def why_illegal(view: View, move: Move) -> Illegal | None:
    """The first rule that the move breaks."""
    return (
        _seat_fault(view)
        or _form_fault(view, move)
        or _turn_fault(view, move.verb)
        or _hand_fault(view, move.cards)
        or _verb_fault(view, move)
    )


def _seat_fault(view: View) -> Illegal | None:
    if view.result is not None:
        return Illegal.GAME_OVER
    if view.seat is None:
        return Illegal.NO_SUCH_SEAT
    return Illegal.SEAT_IS_OUT if view.seat in view.out else None


def _form_fault(view: View, move: Move) -> Illegal | None:
    if not view.rules.has_verb(move.verb):
        return Illegal.NOT_IN_VARIANT
    targets = len(move.cards) if move.verb is Verb.BEAT else 0
    if bool(move.cards) != (move.verb in VERBS_WITH_CARDS) or len(move.targets) != targets:
        return Illegal.WRONG_CARD_COUNT
    return Illegal.WRONG_CARD_COUNT if move.verb is Verb.SHOW and len(move.cards) > 1 else None


def _turn_fault(view: View, verb: Verb) -> Illegal | None:
    if verb is Verb.RESIGN:
        return None
    if not view.is_to_move:
        return Illegal.NOT_YOUR_TURN
    if view.bout.awaits_lead:
        return None if verb is Verb.LEAD else Illegal.MUST_LEAD
    if view.bout.awaits_defence:
        return None if verb in _DEFENCES else Illegal.MUST_DEFEND
    return None if verb in (Verb.ADD, Verb.PASS) else Illegal.MUST_ADD_OR_PASS


def _hand_fault(view: View, cards: tuple[Card, ...]) -> Illegal | None:
    if len(set(cards)) < len(cards):
        return Illegal.CARD_TWICE
    return Illegal.CARD_NOT_HELD if mask_of(cards) & ~view.hand_mask else None


def _verb_fault(view: View, move: Move) -> Illegal | None:
    match move.verb:
        case Verb.LEAD:
            return _lead_fault(view, move.cards)
        case Verb.BEAT:
            return _beat_fault(view, move)
        case Verb.ADD:
            return add_fault(view, mask_of(move.cards))
        case Verb.TRANSFER:
            return passing_on_fault(view) or _transfer_fault(view, mask_of(move.cards))
        case Verb.SHOW:
            return passing_on_fault(view) or _show_fault(view, move.cards[0])
    return None


def _lead_fault(view: View, cards: tuple[Card, ...]) -> Illegal | None:
    ranks = Counter(card.rank for card in cards)
    if view.rules.leads_threes_and_fives:
        pairs = sum(count // 2 for count in ranks.values())
        if len(cards) not in (1, 3, 5):
            return Illegal.LEAD_SIZE
        if len(cards) == 3 and pairs < 1:
            return Illegal.THREE_NEEDS_PAIR
        if len(cards) == 5 and pairs < 2:
            return Illegal.FIVE_NEEDS_TWO_PAIRS
    elif len(ranks) > 1:
        return Illegal.MIXED_RANKS
    return Illegal.OVER_LIMIT if len(cards) > view.bout.limit else None


def _beat_fault(view: View, move: Move) -> Illegal | None:
    targets, unbeaten = set(move.targets), set(view.bout.unbeaten)
    if len(targets) < len(move.targets):
        return Illegal.CARD_TWICE
    if not targets <= unbeaten:
        return Illegal.NOT_ON_TABLE
    if not all(card.beats(target, view.trump) for target, card in move.pairs):
        return Illegal.DOES_NOT_BEAT
    if targets != unbeaten and not view.rules.allows_partial_beat:
        return Illegal.MUST_BEAT_ALL
    return None


def add_fault(view: View | State, cards: Mask) -> Illegal | None:
    """Why these cards do not fit the table, whoever is to move."""
    if cards & ~view.bout.ranks:
        return Illegal.RANK_NOT_ON_TABLE
    return Illegal.OVER_LIMIT if cards.bit_count() > view.bout.room else None


def passing_on_fault(view: View | State) -> Illegal | None:
    """Why it is not the time for a transfer or a show, in a variant that has them."""
    if not view.rules.allows_first_bout_transfer and is_first_bout(view):
        return Illegal.TRANSFER_FIRST_BOUT
    return Illegal.TRANSFER_TOO_LATE if view.bout.beaten else None


def is_first_bout(view: View | State) -> bool:
    """Every bout that has ended either discarded cards or was counted as idle."""
    return not (view.discard or view.idle_bouts)


def _show_fault(view: View, card: Card) -> Illegal | None:
    if view.bout.shown_by:
        return Illegal.SHOW_TWICE
    if card != Card.of(view.bout.unbeaten[0].rank, view.trump):
        return Illegal.SHOW_WRONG_CARD
    return Illegal.TRANSFER_TOO_MANY if transfer_room(view) < 0 else None


def _transfer_fault(view: View, cards: Mask) -> Illegal | None:
    if cards & ~view.bout.ranks:
        return Illegal.TRANSFER_RANK
    return Illegal.TRANSFER_TOO_MANY if cards.bit_count() > transfer_room(view) else None


def transfer_room(view: View | State) -> int:
    """How many cards a transfer could lay, going by what the next seat holds."""
    next_seat = next_defender(view.rules, view.bout, view.out)
    return view.counts[next_seat - 1] - len(view.bout.unbeaten)
