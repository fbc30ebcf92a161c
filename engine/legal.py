"""Listing a seat's legal moves."""

from itertools import combinations

from engine.cards import BEATERS, CARDS, RANK_MASKS, Card, Mask, cards_of
from engine.check import transfer_room
from engine.cover import all_covers
from engine.fast import ADD, BEAT, SIMPLE, TAKING_ALL, TRANSFER, WITH_TRANSFERS, build
from engine.leads import one_rank_leads, simple_leads
from engine.moves import PASS, TAKE, Move, Verb
from engine.view import View


def legal_moves(view: View) -> list[Move]:
    """Every move that the view's seat may make now, in a fixed order.

    Resigning is always open to a seat that is not out, and is not listed. Beats that spend the
    same cards on the same attacking cards are listed once, however they could be paired.
    """
    if view.seat not in view.to_move:
        return []
    bout, hand = view.bout, view.hand_mask
    if bout.unbeaten and not bout.taken:
        return _defences(view, bout.unbeaten, hand)
    if bout.unbeaten or bout.beaten:
        cards = hand & bout.ranks
        return [*_laying(ADD, cards, bout.room), PASS] if cards else [PASS]
    if view.rules.variant is SIMPLE:
        return simple_leads(hand, bout.limit)
    return one_rank_leads(hand, bout.limit)


def addable(view: View) -> Mask:
    """The seat's cards whose ranks are on the table."""
    return view.hand_mask & view.bout.ranks


def transferable(view: View) -> Mask:
    """The defender's cards that can each start a transfer now; none for any other seat."""
    if view.seat != view.bout.defender or not view.is_to_move:
        return 0
    if view.rules.variant is not WITH_TRANSFERS or view.bout.beaten or transfer_room(view) < 1:
        return 0
    return addable(view)


def _defences(view: View, attack: tuple[Card, ...], hand: Mask) -> list[Move]:
    rules, trump = view.rules, view.trump_card & 3
    if len(attack) == 1:
        moves, beats = [], _SINGLE_BEATS[attack[0]]
        for card in cards_of(hand & BEATERS[trump][attack[0]]):
            moves.append(beats[card])
    elif rules.taking is TAKING_ALL:
        moves = all_covers(attack, hand, trump)
    else:
        moves = []
        for size in range(len(attack), 0, -1):
            for targets in combinations(attack, size):
                moves += all_covers(targets, hand, trump)
    if rules.variant is WITH_TRANSFERS and not view.bout.beaten:
        cards = hand & RANK_MASKS[attack[0]]
        if cards:
            moves += _laying(TRANSFER, cards, transfer_room(view))
    moves.append(TAKE)
    return moves


def _laying(verb: Verb, cards: Mask, most: int) -> tuple[Move, ...]:
    """The moves that lay one to `most` of these cards, fewest first."""
    if cards.bit_count() <= most and (moves := _WITHIN_A_RANK[verb].get(cards)):
        return moves
    return _subsets(verb, cards_of(cards), most)


def _subsets(verb: Verb, cards: tuple[Card, ...], most: int) -> tuple[Move, ...]:
    moves = [
        build(Move, (verb, chosen, ()))
        for size in range(1, min(most, len(cards)) + 1)
        for chosen in combinations(cards, size)
    ]
    return tuple(moves)


# The usual beats, adds and transfers are made once, here.
_ALONE = [(card,) for card in CARDS]
_SINGLE_BEATS = [[build(Move, (BEAT, card, target)) for card in _ALONE] for target in _ALONE]
_OF_ONE_RANK = [suits << first for first in range(0, len(CARDS), 4) for suits in range(1, 16)]
_WITHIN_A_RANK = {
    verb: {cards: _subsets(verb, cards_of(cards), 4) for cards in _OF_ONE_RANK}
    for verb in (ADD, TRANSFER)
}
