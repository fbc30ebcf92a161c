"""Cards, and sets of cards as bit masks."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import groupby
from typing import TypeAlias

#: A set of cards: bit `int(card)` is set for each card in it. A rank is four adjacent bits.
Mask: TypeAlias = int

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_NAMES = {rank: str(rank) for rank in range(2, JACK)} | {
    JACK: "J",
    QUEEN: "Q",
    KING: "K",
    ACE: "A",
}


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return "SHDC"[self]

    @property
    def sign(self) -> str:
        return "♠♥♦♣"[self]


class Card(int):
    """One of 52 cards. Cards sort by rank, then suit.

    >>> Card.parse("t♥")
    10H
    >>> Card.parse("QS").rank
    12
    """

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: Suit) -> "Card":
        if rank not in RANK_NAMES:
            raise ValueError(f"no card has the rank {rank}")
        return CARDS[(rank - 2) * 4 + suit]

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a card in any letter case, with `T` for 10 and a sign for the suit if you like."""
        card = _SPELLINGS.get(text.upper().rstrip("\ufe0e\ufe0f"))
        if card is None:
            raise ValueError(f"{text[:20]!r} is not a card")
        return card

    @property
    def rank(self) -> int:
        return self // 4 + 2

    @property
    def suit(self) -> Suit:
        return _SUITS[self % 4]

    def beats(self, other: "Card", trump: Suit) -> bool:
        suit = self % 4
        return self > other if suit == other % 4 else suit == trump

    def value(self, trump: Suit) -> int:
        """The rank, with every trump above every other card."""
        return self.rank + (13 if self.suit == trump else 0)

    def __repr__(self) -> str:
        return CARD_NAMES[self]

    def __bool__(self) -> bool:
        # The two of spades is number 0, and is a card all the same.
        return True


_SUITS = tuple(Suit)
CARDS = tuple(Card(number) for number in range(52))
CARD_NAMES = tuple(RANK_NAMES[card.rank] + card.suit.letter for card in CARDS)
_SPELLINGS = {
    rank + suit: card
    for card in CARDS
    for rank in (RANK_NAMES[card.rank], *(["T"] if card.rank == 10 else []))
    for suit in (card.suit.letter, card.suit.sign)
}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards set apart by spaces or commas."""
    return tuple(Card.parse(word) for word in text.replace(",", " ").split())


def by_value(cards: Iterable[Card], trump: Suit) -> list[Card]:
    """Cheapest first, so trumps come last."""
    return sorted(cards, key=lambda card: (card.suit == trump, card))


def mask_of(cards: Iterable[Card]) -> Mask:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_of(mask: Mask) -> tuple[Card, ...]:
    """The cards of a mask, lowest rank first."""
    cards = []
    while mask:
        highest = mask.bit_length() - 1
        cards.append(CARDS[highest])
        mask ^= 1 << highest
    return tuple(reversed(cards))


def by_rank(mask: Mask) -> list[tuple[Card, ...]]:
    """The cards of a mask in groups of one rank, lowest first."""
    return [tuple(group) for _, group in groupby(cards_of(mask), lambda card: card.rank)]


def same_ranks(mask: Mask) -> Mask:
    """Every card that shares its rank with one in the mask."""
    # A rank is one hexadecimal digit, and each digit that is not 0 becomes F.
    return ((mask | mask >> 1 | mask >> 2 | mask >> 3) & 0x1_1111_1111_1111) * 0xF
