"""Matching a defender's cards to the attacking cards that they beat."""

from collections.abc import Iterable, Sequence

from engine.cards import BEATERS, BITS, Card, Mask, Suit, by_value, tabulate
from engine.fast import BEAT, build
from engine.moves import Move

#: Each card of a mask, as a mask and as a tuple.
_each_alone = tabulate(lambda rank: [(BITS[card], (card,)) for card in rank])


def cheapest_cover(attack: Sequence[Card], hand: Iterable[Card], trump: Suit) -> Move | None:
    """The beat of the whole attack that spends the least total value, if there is one.

    >>> from engine.cards import parse_cards
    >>> print(cheapest_cover(parse_cards("6S 9S"), parse_cards("7S 10S AS 6H"), Suit.HEARTS))
    beat 6S/7S 9S/10S
    """
    # Sets of cards that can be placed form a matroid, so cheapest first is optimal.
    placed: dict[Card, Card] = {}
    for card in by_value(hand, trump):
        if _place(card, attack, trump, placed, set()) and len(placed) == len(attack):
            return Move.beat(placed.items())
    return None


def can_place(attack: Sequence[Card], cards: Iterable[Card], trump: Suit) -> bool:
    """Whether each of `cards` can beat an attacking card of its own."""
    placed: dict[Card, Card] = {}
    return all(_place(card, attack, trump, placed, set()) for card in cards)


def all_covers(attack: Sequence[Card], hand: Mask, trump: int) -> list[Move]:
    """One beat of the whole attack for each set of cards that can be spent on it."""
    beaters = BEATERS[trump]
    for target in attack:
        if not hand & beaters[target]:
            return []
    partial: dict[Mask, tuple[Card, ...]] = {0: ()}
    for target in attack:
        choices, longer = _each_alone(hand & beaters[target]), {}
        for spent, cards in partial.items():
            for bit, card in choices:
                if not spent & bit:
                    longer[spent | bit] = cards + card
        partial = longer
    targets = tuple(sorted(attack))
    if targets == attack:
        return [build(Move, (BEAT, cards, targets)) for cards in partial.values()]
    return [Move.beat(zip(attack, cards, strict=True)) for cards in partial.values()]


def _place(
    card: Card, attack: Sequence[Card], trump: Suit, placed: dict[Card, Card], tried: set[Card]
) -> bool:
    """Find `card` a target, moving cards that are already placed if need be."""
    targets = [target for target in attack if card.beats(target, trump)]
    targets.sort(key=placed.__contains__)
    for target in targets:
        if target in tried:
            continue
        tried.add(target)
        if target not in placed or _place(placed[target], attack, trump, placed, tried):
            placed[target] = card
            return True
    return False
