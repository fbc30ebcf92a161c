"""What the solver knows about the moves of an ending without searching them."""

from math import comb, prod

from engine.ai.bits import BEATERS, PLAIN, RANK, SUIT_MASKS, TRUMPS, cost_key, numbers, paired_ranks
from engine.ai.plays import subsets
from engine.cards import Mask, same_ranks
from engine.rules import Variant

_SMALL_HAND = 14
#: By card number, the cards that it beats.
_BEATEN = tuple(
    sum(1 << other for other in range(52) if BEATERS[other] >> card & 1) for card in range(52)
)


def beatable_by(hand: Mask) -> Mask:
    """Every card that some card of the hand beats."""
    found = 0
    for suit in SUIT_MASKS:
        if held := hand & suit:
            found |= _BEATEN[held.bit_length() - 1]
    return found


def runs_out(hand: Mask, safe: Mask, defender: Mask, throwing: bool) -> bool:
    """Whether the leader can go out without ever losing the lead.

    `safe` are its cards, at least one, that the defender can only take. Led from the lowest up,
    trumps last, none of them helps against the next, and each takes its rank along where cards
    may be thrown in. What is left has to be one last lead, which need not be safe.
    """
    if not throwing:
        rest = hand ^ safe
        return not rest & rest - 1
    rest = hand & ~((safe & TRUMPS) * 15 | same_ranks(safe) & PLAIN)
    if rest & ~same_ranks(rest & -rest):
        return False
    largest_rank = hand.bit_count() - (same_ranks(hand) & TRUMPS).bit_count() + 1
    return defender.bit_count() >= min(4, largest_rank)


def piles(cards: Mask, room: int) -> list[Mask]:
    """Each choice of cards to add after a take, none included. Many plain cards come first."""
    options = [0, *subsets(cards, room)]
    return sorted(options, key=lambda pile: cost_key(pile) + 20 * (pile & TRUMPS).bit_count())


# A large hand has more moves than any budget would list, so a list is paid for in advance.


def work_of_leads(variant: Variant, hand: Mask, limit: int) -> int:
    """Nothing for a hand whose list is short enough to be paid for afterwards."""
    if hand.bit_count() <= _SMALL_HAND:
        return 0
    pairs = sum(comb((hand & RANK[card]).bit_count(), 2) for card in numbers(paired_ranks(hand)))
    if variant is not Variant.SIMPLE or limit < 3:
        return pairs
    return (pairs + (comb(pairs, 2) if limit >= 5 else 0)) * hand.bit_count() // 3


def work_of_piles(cards: Mask, room: int) -> int:
    return sum(comb(cards.bit_count(), size + 1) for size in range(room))


def work_of_covers(attack: Mask, hand: Mask) -> int:
    beaters = [hand & BEATERS[card] for card in numbers(attack)]
    useful = 0
    for cards in beaters:
        useful |= cards
    size, count = len(beaters), useful.bit_count()
    sets = comb(count, min(size, count // 2))
    return size + min(prod(max(1, cards.bit_count()) for cards in beaters), sets * size) // 2
