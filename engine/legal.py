"""What a seat can do: its legal moves, the cards that can start one, and its move on a timeout."""

from itertools import combinations, combinations_with_replacement, product

from engine.cards import Card, Mask, by_rank, by_value, cards_of
from engine.check import passing_on_fault, transfer_room, why_illegal
from engine.cover import all_covers
from engine.moves import PASS, TAKE, Move, Verb
from engine.view import View


def legal_moves(view: View) -> list[Move]:
    """Every move that the view's seat may make now, in a fixed order.

    Resigning is always open to a seat that is not out, and is not listed. Beats that spend the
    same cards on the same attacking cards are listed once, however they could be paired.
    """
    if not view.is_to_move:
        return []
    if view.bout.awaits_lead:
        leads = simple_leads if view.rules.leads_threes_and_fives else one_rank_leads
        return leads(view.hand_mask, view.bout.limit)
    if view.bout.awaits_defence:
        transfers = _laying(Verb.TRANSFER, cards_of(transferable(view)), transfer_room(view))
        return [*_beats(view), *transfers, *shows(view), TAKE]
    return [*_laying(Verb.ADD, cards_of(addable(view)), view.bout.room), PASS]


def timeout_move(view: View) -> Move:
    """Lead the lowest card, take, or pass. The view's seat has to be to move."""
    if view.bout.awaits_lead:
        return Move.lay(Verb.LEAD, by_value(view.hand, view.trump)[:1])
    return TAKE if view.bout.awaits_defence else PASS


def simple_leads(hand: Mask, limit: int) -> list[Move]:
    """Single cards, then threes, then fives: no, one or two pairs, and any one card."""
    cards = cards_of(hand)
    pairs = [pair for group in by_rank(hand) for pair in combinations(group, 2)]
    bases: list[tuple[Card, ...]] = [()]
    if limit >= 3:
        bases += pairs
    if limit >= 5:
        bases += [low + high for low, high in combinations(pairs, 2) if len({*low, *high}) == 4]
    leads = [(*base, odd) for base in bases for odd in cards if odd not in base]
    # Three cards of a rank hold three pairs, so some leads come up more than once.
    return list(dict.fromkeys(Move.lay(Verb.LEAD, lead) for lead in leads))


def one_rank_leads(hand: Mask, limit: int) -> list[Move]:
    """The leads of Throw-in and Transfer, lowest rank first."""
    return [lead for group in by_rank(hand) for lead in _laying(Verb.LEAD, group, limit)]


def _beats(view: View) -> list[Move]:
    """Those of the whole attack first."""
    attack = view.bout.unbeaten
    sizes = range(len(attack), 0, -1) if view.rules.allows_partial_beat else [len(attack)]
    parts = [part for size in sizes for part in combinations(attack, size)]
    return [beat for part in parts for beat in all_covers(part, view.hand_mask, view.trump)]


def _laying(verb: Verb, cards: tuple[Card, ...], most: int) -> list[Move]:
    """The moves that lay one to `most` of these cards, fewest first."""
    sizes = range(1, min(most, len(cards)) + 1)
    return [Move(verb, chosen) for size in sizes for chosen in combinations(cards, size)]


# For an interface in which a player builds a move card by card.


def addable(view: View) -> Mask:
    """The seat's cards whose ranks are on the table."""
    return view.hand_mask & view.bout.ranks


def transferable(view: View) -> Mask:
    """The defender's cards that can each start a transfer now; none for any other seat."""
    if view.seat != view.bout.defender or not view.is_to_move:
        return 0
    if not view.rules.allows_transfer or passing_on_fault(view) or transfer_room(view) < 1:
        return 0
    return addable(view)


def shows(view: View) -> list[Move]:
    """The one show that the seat may make now, or none."""
    if not (view.rules.allows_showing and view.bout.awaits_defence):
        return []
    show = Move(Verb.SHOW, (Card.of(view.bout.unbeaten[0].rank, view.trump),))
    return [] if why_illegal(view, show) else [show]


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
