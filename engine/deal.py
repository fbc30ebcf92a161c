"""Shuffling and dealing."""

from collections.abc import Sequence
from random import Random, SystemRandom

from engine.cards import CARDS, SUIT_MASKS, Card, Mask, Suit, mask_of
from engine.errors import Impossible, RulesError
from engine.rules import Rules, Variant
from engine.state import State, open_bout


def full_deck(size: int = 36) -> tuple[Card, ...]:
    """The `size` highest cards, lowest first."""
    return CARDS[-size:]


def shuffled_deck(size: int = 36, random: Random | None = None) -> tuple[Card, ...]:
    """Shuffled by the operating system's random source, unless a seeded one is given."""
    deck = list(full_deck(size))
    (random or SystemRandom()).shuffle(deck)
    return tuple(deck)


def check_deck(rules: Rules, deck: Sequence[Card]) -> None:
    expected = full_deck(rules.deck_size)
    if len(deck) != len(expected):
        raise RulesError(
            Impossible.BAD_DECK, f"the deck has {len(deck)} cards instead of {len(expected)}"
        )
    if missing := sorted(set(expected).difference(deck)):
        raise RulesError(Impossible.BAD_DECK, f"the deck lacks {' '.join(map(str, missing))}")


def deal(rules: Rules, deck: Sequence[Card]) -> State:
    """The first state of a game. `deck` is the whole deck, top card first."""
    check_deck(rules, deck)
    dealt = rules.players * rules.hand_size
    hands = tuple(mask_of(deck[first : dealt : rules.players]) for first in range(rules.players))
    if dealt < len(deck):
        trump_card = deck[dealt]
        stock = (*deck[dealt + 1 :], trump_card)
    else:
        trump_card, stock = deck[-1], ()
    leader = 1 if rules.variant is Variant.SIMPLE else _lowest_trump_holder(hands, trump_card.suit)
    bout = open_bout(rules, leader, hands, out=(), discard=0)
    drawn = (0,) * rules.players
    return State(rules, trump_card, hands, stock, bout, (leader,), drawn, shown=1 << trump_card)


def _lowest_trump_holder(hands: tuple[Mask, ...], trump: Suit) -> int:
    trumps = [hand & SUIT_MASKS[trump] for hand in hands]
    holders = [(held & -held, seat) for seat, held in enumerate(trumps, 1) if held]
    return min(holders)[1] if holders else 1
