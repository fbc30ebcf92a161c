"""Simple's threes and fives as a player builds them: the pairs first, then the last card."""

from itertools import combinations, combinations_with_replacement, product

from engine.cards import Card, by_rank
from engine.check import why_illegal
from engine.moves import Move, Verb
from engine.view import View


def leadable_pairs(view: View) -> list[tuple[int, ...]]:
    """The rank of each pair that can start a three, then the two ranks of each five."""
    sizes = {group[0].rank: len(group) for group in by_rank(view.hand_mask) if len(group) > 1}
    most = min(view.bout.limit, view.hand_mask.bit_count())
    threes: list[tuple[int, ...]] = [(rank,) for rank in sizes] if most >= 3 else []
    fives = combinations_with_replacement(sizes, 2) if most >= 5 else ()
    return threes + [(low, high) for low, high in fives if low != high or sizes[low] == 4]


def leads_with(view: View, ranks: tuple[int, ...], last: Card) -> list[Move]:
    """The legal leads made of a pair of each of these ranks, and this card."""
    rest = [card for card in view.hand if card != last]
    choices = [
        combinations([card for card in rest if card.rank == rank], 2 * ranks.count(rank))
        for rank in dict.fromkeys(ranks)
    ]
    leads = (Move.lay(Verb.LEAD, sum(pairs, (last,))) for pairs in product(*choices))
    return [lead for lead in leads if why_illegal(view, lead) is None]
