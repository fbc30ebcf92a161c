"""Cards, and sets of cards as bit masks."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import TypeAlias, TypeVar

#: A set of cards: bit `int(card)` is set for each card in it. A rank is four adjacent bits.
Mask: TypeAlias = int

T = TypeVar("T")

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
        return (self >> 2) + 2

    @property
    def suit(self) -> Suit:
        return _SUITS[self & 3]

    def beats(self, other: "Card", trump: Suit) -> bool:
        return bool(BEATERS[trump][other] >> self & 1)

    def value(self, trump: Suit) -> int:
        """The rank, with every trump above every other card."""
        return self.rank + (13 if self & 3 == trump else 0)

    def __repr__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit.letter

    def __bool__(self) -> bool:
        # The two of spades is number 0, and is a card all the same.
        return True


_SUITS = tuple(Suit)
_SUIT_SETS = [[suit for suit in _SUITS if bits >> suit & 1] for bits in range(16)]
CARDS = tuple(Card(number) for number in range(52))
_SPELLINGS = {
    rank + suit: card
    for card in CARDS
    for rank in (RANK_NAMES[card.rank], *(["T"] if card.rank == 10 else []))
    for suit in (card.suit.letter, card.suit.sign)
}
_LOWEST_BIT_OF_EACH_RANK = int("1" * 13, 16)

#: BITS[card] is that card alone, and RANK_MASKS[card] is the four cards of its rank.
BITS = tuple(1 << card for card in CARDS)
RANK_MASKS = tuple(15 << (card & ~3) for card in CARDS)

#: SUIT_MASKS[suit] is every card of that suit.
SUIT_MASKS = tuple(_LOWEST_BIT_OF_EACH_RANK << suit for suit in Suit)


def _beaters(card: Card, trump: Suit) -> Mask:
    higher = SUIT_MASKS[card.suit] >> (card + 1) << (card + 1)
    return higher if card.suit == trump else higher | SUIT_MASKS[trump]


#: BEATERS[trump][card] is every card that beats `card`.
BEATERS = tuple(tuple(_beaters(card, trump) for card in CARDS) for trump in Suit)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards set apart by spaces or commas."""
    return tuple(Card.parse(word) for word in text.replace(",", " ").split())


def mask_of(cards: Iterable[Card]) -> Mask:
    mask = 0
    for card in cards:
        mask |= BITS[card]
    return mask


def tabulate(of_rank: Callable[[tuple[Card, ...]], Iterable[T]]) -> Callable[[Mask], tuple[T, ...]]:
    """A function that joins what `of_rank` gives for a mask's cards of each rank, lowest first.

    It looks the answer up a byte, which is two ranks, at a time.

    >>> highest = tabulate(lambda rank: rank[-1:])
    >>> highest(mask_of(parse_cards("6S 6D KH")))
    (6D, KH)
    """
    ranks = [
        [tuple(of_rank(tuple(CARDS[first + suit] for suit in suits))) for suits in _SUIT_SETS]
        for first in range(0, len(CARDS), 4)
    ]
    t23, t45, t67, t89, t10j, tqk = (
        [low + high for high in highs for low in lows]
        for lows, highs in zip(ranks[:-1:2], ranks[1::2], strict=True)
    )
    aces = ranks[-1]

    def look_up(mask: Mask) -> tuple[T, ...]:
        a, b, c, d, e, f, g = mask.to_bytes(7, "little")
        from_six = t67[c] + t89[d] + t10j[e] + tqk[f] + aces[g]
        return t23[a] + t45[b] + from_six if a or b else from_six

    return look_up


#: The cards of a mask, lowest rank first.
cards_of = tabulate(lambda rank: rank)


def same_ranks(mask: Mask) -> Mask:
    """Every card that shares its rank with one in the mask."""
    return ((mask | mask >> 1 | mask >> 2 | mask >> 3) & _LOWEST_BIT_OF_EACH_RANK) * 15


def by_rank(mask: Mask) -> list[tuple[Card, ...]]:
    """The cards of a mask in groups of one rank, lowest first."""
    groups = []
    while mask:
        group = mask & same_ranks(mask & -mask)
        groups.append(cards_of(group))
        mask ^= group
    return groups


def by_value(cards: Iterable[Card], trump: Suit) -> list[Card]:
    """Cheapest first, so trumps come last."""
    return sorted(cards, key=lambda card: (card & 3 == trump, card))
