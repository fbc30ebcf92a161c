"""Sets of cards with the suits renamed so that trumps are always suit 0.

Search then needs one set of tables, not four. `swap_suits` converts in both directions.
"""

from engine.cards import CARDS, Mask, Suit, mask_of

SUIT_MASKS = tuple(mask_of(card for card in CARDS if card.suit is suit) for suit in Suit)
TRUMPS = SUIT_MASKS[0]
PLAIN = TRUMPS * 0b1110
ALL_CARDS = TRUMPS | PLAIN

#: By card number: the cards that beat it, the cards of its suit, and the cards of its rank.
BEATERS = tuple(mask_of(other for other in CARDS if other.beats(card, Suit(0))) for card in CARDS)
SUIT = tuple(SUIT_MASKS[card & 3] for card in range(52))
RANK = tuple(15 << (card & ~3) for card in range(52))

_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(15 << 4 * rank for rank in range(13) if rank >> bit & 1) for bit in range(4)
)


def swap_suits(mask: Mask, trump: int) -> Mask:
    """Move each card to the number `card ^ trump`."""
    if trump & 1:
        mask = (mask & TRUMPS * 0b0101) << 1 | (mask & TRUMPS * 0b1010) >> 1
    if trump & 2:
        mask = (mask & TRUMPS * 0b0011) << 2 | (mask & TRUMPS * 0b1100) >> 2
    return mask


def numbers(mask: Mask) -> list[int]:
    """The card numbers of a mask, lowest rank first."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


def singles(mask: Mask) -> list[Mask]:
    """Each card as a mask of its own, cheapest first."""
    found = []
    while mask:
        lowest = mask & PLAIN or mask
        lowest &= -lowest
        found.append(lowest)
        mask ^= lowest
    return found


def cheapest(mask: Mask) -> Mask:
    """The card of least value, or 0 for no cards."""
    mask = mask & PLAIN or mask
    return mask & -mask


def paired_ranks(mask: Mask) -> Mask:
    """The lowest bit of each rank that the mask has two or more of."""
    shifted = mask >> 1
    either, both = mask | shifted, mask & shifted
    return (either & either >> 2 | both | both >> 2) & TRUMPS


def cost_key(mask: Mask) -> int:
    """A sort key: more cards come before fewer, and then cheap ones before costly ones."""
    return (
        (mask & _ONES).bit_count()
        + 2 * (mask & _TWOS).bit_count()
        + 4 * (mask & _FOURS).bit_count()
        + 8 * (mask & _EIGHTS).bit_count()
        + 13 * (mask & TRUMPS).bit_count()
        - 30 * mask.bit_count()
    )
