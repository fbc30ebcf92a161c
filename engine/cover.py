"""Matching a defender's cards to the attacking cards that they beat."""

from collections.abc import Iterable, Sequence

from engine.cards import Card, Mask, Suit, by_value, cards_of
from engine.moves import Move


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
    held, trump = cards_of(hand), Suit(trump)
    covers: list[tuple[Card, ...]] = [()]
    for target in attack:
        beaters = [card for card in held if card.beats(target, trump)]
        longer = [(*cards, card) for cards in covers for card in beaters if card not in cards]
        covers = list({frozenset(cards): cards for cards in longer}.values())
    return [Move.beat(zip(attack, cards, strict=True)) for cards in covers]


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
