"""Written positions, and moves in a record's notation."""

import pytest

from engine import (
    Card,
    IllegalMoveError,
    Move,
    Rules,
    State,
    apply,
    full_deck,
    parse_cards,
)
from engine.cards import mask_of
from engine.state import open_bout


def position(*hands, variant="simple", stock="", leader=1, discard="", idle_bouts=0, **options):
    """The start of a bout, hearts being trumps. A seat with an empty hand is out."""
    named = parse_cards(" ".join([*hands, stock, discard]))
    assert len(set(named)) == len(named), "the position names a card twice"
    rules = Rules(variant, len(hands), **options)
    masks = tuple(mask_of(parse_cards(hand)) for hand in hands)
    out = tuple(seat for seat, hand in enumerate(masks, 1) if not hand)
    discarded = mask_of(parse_cards(discard))
    bout = open_bout(rules, leader, masks, out, discarded)
    return State(
        rules=rules,
        trump_card=Card.parse("AH"),
        hands=masks,
        stock=parse_cards(stock),
        bout=bout,
        to_move=(bout.leader,),
        drawn=(0,) * len(hands),
        discard=discarded,
        out=out,
        idle_bouts=idle_bouts,
    )


def deck_starting(top, size=36):
    first = parse_cards(top)
    return (*first, *(card for card in full_deck(size) if card not in first))


def play(state, *lines):
    for line in lines:
        seat, move = line.split(maxsplit=1)
        state, _ = apply(state, int(seat), Move.parse(move))
    return state


def refusal(state, line):
    with pytest.raises(IllegalMoveError) as caught:
        play(state, line)
    return caught.value.code


def holds(state, seat, cards):
    return set(state.hand(seat)) == set(parse_cards(cards))
