"""What a selection of cards can become, so that the client needs no rules.

A hand of 30 cards has thousands of legal moves, so they are never listed: the client names the
cards it has picked, and gets the moves that they make and the cards that may follow.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from bot.core.play.view import TableView
from engine import (
    PASS,
    TAKE,
    Card,
    Illegal,
    Move,
    Taking,
    Variant,
    Verb,
    View,
    cheapest_cover,
    why_illegal,
)
from engine.cards import mask_of
from engine.check import add_fault
from engine.cover import can_place
from engine.legal import leadable_pairs, transferable

Cards = tuple[Card, ...]
#: Attacking card to the card that the player has laid on it.
Covers = Mapping[Card, Card]


@dataclass(frozen=True, slots=True)
class Choice:
    #: The picked cards that can be part of one move.
    cards: Cards = ()
    #: The cards that can be picked next.
    playable: Cards = ()
    #: The moves that lay exactly `cards`; with none picked, the cheapest complete beat.
    moves: tuple[Move, ...] = ()
    #: Take or pass, if the seat may.
    decline: Move | None = None
    #: Where the picked cards lie, if they can only be meant to beat.
    covers: tuple[tuple[Card, Card], ...] = ()
    #: The lightest gesture that makes the one move without a button, if there is no doubt.
    sure: Literal["tap", "drop"] | None = None
    #: Why the last picked card was left out.
    fault: Illegal | None = None


def choice_of(sight: TableView, picked: Sequence[Card] = (), laid: Covers | None = None) -> Choice:
    view = sight.view
    if view is None or view.seat is None or view.result:
        return Choice()
    if not (picked or view.is_to_move) and sight.throwing_since is None:
        return Choice()
    fits = _fitting(view, sight)
    cards: Cards = ()
    fault = None
    for card in dict.fromkeys(picked):
        if card in view.hand and fits((*cards, card)):
            cards, fault = (*cards, card), None
        else:
            fault = _fault(view, sight, (*cards, card))
    playable = tuple(card for card in view.hand if card not in cards and fits((*cards, card)))
    decline = next((move for move in (TAKE, PASS) if why_illegal(view, move) is None), None)
    choice = Choice(cards, playable, decline=decline, fault=fault)
    if decline is TAKE:
        return _defence(view, choice, laid or {})
    move = Move.lay(Verb.LEAD if view.bout.awaits_lead else Verb.ADD, cards)
    if not cards or (move.verb is Verb.LEAD and why_illegal(view, move)):
        return choice
    # After a take there is no second chance, so a drop must not leave cards behind unasked.
    return replace(
        choice, moves=(move,), sure="tap" if not playable else None if view.bout.taken else "drop"
    )


def _fitting(view: View, sight: TableView) -> Callable[[Cards], bool]:
    """The test of whether some cards of the hand are a move, or the beginning of one."""
    if view.is_to_move and view.bout.awaits_lead:
        return _fitting_a_lead(view)
    if view.is_to_move and view.bout.awaits_defence:
        may_beat, may_transfer = _may_beat(view), bool(transferable(view))
        return lambda cards: (
            (may_beat and can_place(view.bout.unbeaten, cards, view.trump))
            or (may_transfer and _is_legal(view, Verb.TRANSFER, cards))
        )
    if sight.throwing_since is not None:
        waiting = mask_of(sight.waiting)
        return lambda cards: (
            not (mask_of(cards) & waiting or add_fault(view, mask_of(cards) | waiting))
        )
    return lambda cards: False


def _fitting_a_lead(view: View) -> Callable[[Cards], bool]:
    # Worked out on first need, because any one card is a lead, and most frames have none picked.
    pairings: list[Counter[int]] | None = None

    def fits(cards: Cards) -> bool:
        nonlocal pairings
        if _is_legal(view, Verb.LEAD, cards):
            return True
        if view.rules.variant is not Variant.SIMPLE:
            return False
        if pairings is None:
            pairings = [Counter(pairs * 2) for pairs in leadable_pairs(view)]
        ranks = Counter(card.rank for card in cards)
        return any((ranks - paired).total() <= 1 for paired in pairings)

    return fits


def _is_legal(view: View, verb: Verb, cards: Cards) -> bool:
    return why_illegal(view, Move.lay(verb, cards)) is None


def _may_beat(view: View) -> bool:
    """If so, any cards that can be placed begin a beat: such sets form a matroid."""
    return view.rules.taking is Taking.UNBEATEN or _cheapest_beat(view) is not None


def _cheapest_beat(view: View) -> Move | None:
    return cheapest_cover(view.bout.unbeaten, view.hand, view.trump)


def _defence(view: View, choice: Choice, laid: Covers) -> Choice:
    cards, attack = choice.cards, view.bout.unbeaten
    if not cards:
        cheapest = _cheapest_beat(view)
        return replace(choice, moves=(cheapest,) if cheapest else ())
    placings: list[Move] = []
    if can_place(attack, cards, view.trump) and _may_beat(view):
        placings = list(_placings(view, cards, laid)) or list(_placings(view, cards, {}))
    beats = tuple(move for move in placings if why_illegal(view, move) is None)
    if not _is_legal(view, Verb.TRANSFER, cards):
        complete = len(cards) == len(attack) and not choice.playable
        covers = placings[0].pairs
        return replace(choice, moves=beats, covers=covers, sure="tap" if complete else None)
    choice = replace(choice, moves=(*beats, Move.lay(Verb.TRANSFER, cards)))
    # Cards that can also beat, or that were laid on a card, may have been meant to beat.
    if placings or laid:
        return choice
    return replace(choice, sure="drop" if choice.playable else "tap")


def _placings(view: View, cards: Cards, laid: Covers) -> Iterator[Move]:
    """One way to lay the cards on each set of attacking cards, leaving them where they lie."""
    attack, trump = view.bout.unbeaten, view.trump
    placed = {
        card: target
        for target, card in laid.items()
        if target in attack and card in cards and card.beats(target, trump)
    }
    loose = [card for card in cards if card not in placed]
    uncovered = [target for target in attack if target not in placed.values()]
    fixed = [(target, card) for card, target in placed.items()]
    for targets in combinations(uncovered, len(loose)):
        rest = cheapest_cover(targets, loose, trump)
        if rest or not loose:
            yield Move.beat([*fixed, *(rest.pairs if rest else ())])


def _fault(view: View, sight: TableView, cards: Cards) -> Illegal | None:
    if mask_of(cards) & ~view.hand_mask:
        return Illegal.CARD_NOT_HELD
    if sight.throwing_since is not None:
        return add_fault(view, mask_of(cards) | mask_of(sight.waiting))
    if not view.is_to_move or view.bout.awaits_lead:
        return why_illegal(view, Move.lay(Verb.LEAD, cards))
    if can_place(view.bout.unbeaten, cards, view.trump):
        return Illegal.MUST_BEAT_ALL
    return Illegal.DOES_NOT_BEAT
