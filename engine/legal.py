"""Listing a seat's legal moves."""

from collections.abc import Sequence
from itertools import combinations

from engine.cards import Card, Mask, by_rank, cards_of, mask_of, same_ranks
from engine.check import transfer_room
from engine.cover import all_covers
from engine.moves import PASS, TAKE, Move, Verb
from engine.rules import Taking, Variant
from engine.view import View


def legal_moves(view: View) -> list[Move]:
    """Every move that the view's seat may make now, in a fixed order.

    Resigning is always open to a seat that is not out, and is not listed. Beats that spend the
    same cards on the same attacking cards are listed once, however they could be paired.
    """
    if view.seat not in view.to_move:
        return []
    if view.bout.awaits_lead:
        return _leads(view)
    if view.bout.awaits_defence:
        return [*_beats(view), *_transfers(view), TAKE]
    return [*_subsets(Verb.ADD, cards_of(addable(view)), view.bout.room), PASS]


def addable(view: View) -> Mask:
    """The seat's cards whose ranks are on the table."""
    return view.hand_mask & same_ranks(mask_of(view.bout.cards))


def transferable(view: View) -> Mask:
    """The defender's cards that can each start a transfer now; none for any other seat."""
    if view.seat != view.bout.defender or not view.is_to_move:
        return 0
    if view.rules.variant is not Variant.TRANSFER or view.bout.beaten or transfer_room(view) < 1:
        return 0
    return addable(view)


def pairs_in(hand: Mask) -> list[tuple[Card, Card]]:
    return [pair for group in by_rank(hand) for pair in combinations(group, 2)]


def _leads(view: View) -> list[Move]:
    limit = view.bout.limit
    if view.rules.variant is not Variant.SIMPLE:
        return [
            move for group in by_rank(view.hand_mask) for move in _subsets(Verb.LEAD, group, limit)
        ]
    hand = view.hand
    pairs = [mask_of(pair) for pair in pairs_in(view.hand_mask)] if limit >= 3 else []
    two_pairs = [a | b for a, b in combinations(pairs, 2) if not a & b] if limit >= 5 else []
    leads = dict.fromkeys(
        base | 1 << card for base in pairs + two_pairs for card in hand if not base >> card & 1
    )
    return [Move(Verb.LEAD, (card,)) for card in hand] + [
        Move(Verb.LEAD, cards_of(lead)) for lead in leads
    ]


def _beats(view: View) -> list[Move]:
    attack = view.bout.unbeaten
    fewest = 1 if view.rules.taking is Taking.UNBEATEN else len(attack)
    return [
        move
        for size in range(len(attack), fewest - 1, -1)
        for targets in combinations(attack, size)
        for move in all_covers(targets, view.hand_mask, view.trump)
    ]


def _transfers(view: View) -> list[Move]:
    cards = transferable(view)
    return _subsets(Verb.TRANSFER, cards_of(cards), transfer_room(view)) if cards else []


def _subsets(verb: Verb, cards: Sequence[Card], most: int) -> list[Move]:
    return [
        Move(verb, chosen)
        for size in range(1, min(most, len(cards)) + 1)
        for chosen in combinations(cards, size)
    ]
