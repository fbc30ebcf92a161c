"""Listing a hand's leads. They are made at import, except Simple's 38,000 fives."""

from itertools import combinations
from operator import itemgetter

from engine.cards import CARDS, Card, Mask, cards_of, mask_of, tabulate
from engine.fast import LEAD, build
from engine.moves import Move


def _sets_of(rank: tuple[Card, ...]) -> list[Move]:
    return [Move(LEAD, cards) for size in (1, 2, 3, 4) for cards in combinations(rank, size)]


def _threes_with(low: Card, high: Card) -> tuple[Move | None, ...]:
    """For each card, the three in which it is the odd card beside this pair, if there is one."""
    below = [Move(LEAD, (odd, low, high)) for odd in CARDS[: low - low.suit]]
    above = [Move(LEAD, (low, high, odd)) for odd in CARDS[high + 1 :]]
    return (*below, *[None] * (high.suit + 1), *above)


pairs_in = tabulate(lambda rank: combinations(rank, 2))
_SINGLES = tuple(Move(LEAD, (card,)) for card in CARDS)
_THREES = {pair: _threes_with(*pair) for pair in pairs_in(mask_of(CARDS))}
_sets_in = tabulate(_sets_of)
_singles_in = tabulate(lambda rank: [_SINGLES[card] for card in rank])
_threes_for_pairs_in = tabulate(lambda rank: [_THREES[pair] for pair in combinations(rank, 2)])


def one_rank_leads(hand: Mask, limit: int) -> list[Move]:
    """The leads of Throw-in and Transfer, lowest rank first."""
    if limit >= 4:
        return [*_sets_in(hand)]
    return [move for move in _sets_in(hand) if len(move.cards) <= limit]


def simple_leads(hand: Mask, limit: int) -> list[Move]:
    """Single cards, then threes, then fives.

    Three cards of a rank hold three pairs. So that they are listed once, an odd card that shares
    a pair's rank has to come after both of its cards.
    """
    if limit < 3 or not (by_pair := _threes_for_pairs_in(hand)):
        return [*_singles_in(hand)]
    cards = cards_of(hand)
    held = itemgetter(*cards)
    leads: list[Move] = [*held(_SINGLES)]
    for threes in by_pair:
        leads += filter(None, held(threes))
    if limit >= 5 and len(by_pair) > 1:
        leads += _fives(cards, pairs_in(hand))
    return leads


def _fives(hand: tuple[Card, ...], pairs: tuple[tuple[Card, Card], ...]) -> list[Move]:
    fives = []
    for (a, b), (c, d) in combinations(pairs, 2):
        # Of one rank, only the two first cards with the two last are two pairs.
        if b < c:
            lower_rank, higher_rank = a & ~3, c & ~3
            for odd in hand:
                if odd < lower_rank:
                    fives.append(build(Move, (LEAD, (odd, a, b, c, d), ())))
                elif odd > d:
                    fives.append(build(Move, (LEAD, (a, b, c, d, odd), ())))
                elif b < odd < higher_rank:
                    fives.append(build(Move, (LEAD, (a, b, odd, c, d), ())))
    return fives
