"""Shuffling and dealing."""

from collections import Counter
from collections.abc import Sequence
from random import Random, SystemRandom

from engine.cards import CARDS, Card, Mask, Suit, cards_of, mask_of
from engine.errors import Impossible, RulesError
from engine.rules import Rules
from engine.state import State, open_bout

#: So many cards of one suit in a hand call for a new deal, at a table that redeals.
REDEAL_SUIT_LENGTH = 5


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
    leader = rules.first_leader or _lowest_trump_holder(hands, trump_card.suit)
    bout = open_bout(rules, leader, hands, out=(), discard=0)
    drawn = (0,) * rules.players
    shown = mask_of([trump_card])
    return State(rules, trump_card, hands, stock, bout, (leader,), drawn, shown=shown)


def needs_redeal(rules: Rules, deck: Sequence[Card]) -> bool:
    """Whether this deck deals anyone five or more cards of one suit."""
    suits = (Counter(card.suit for card in cards_of(hand)) for hand in deal(rules, deck).hands)
    return any(max(counts.values()) >= REDEAL_SUIT_LENGTH for counts in suits)


def _lowest_trump_holder(hands: tuple[Mask, ...], trump: Suit) -> int:
    """Seat 1 if nobody has a trump."""
    held = [(card, seat) for seat, hand in enumerate(hands, 1) for card in cards_of(hand)]
    trumps = [(card, seat) for card, seat in held if card.suit is trump]
    return min(trumps)[1] if trumps else 1
