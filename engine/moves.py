"""A move, and its notation."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card, parse_cards


class Verb(StrEnum):
    LEAD = "lead"
    BEAT = "beat"
    TAKE = "take"
    ADD = "add"
    PASS = "pass"
    TRANSFER = "transfer"
    RESIGN = "resign"
    SHOW = "show"


VERBS_WITH_CARDS = frozenset({Verb.LEAD, Verb.BEAT, Verb.ADD, Verb.TRANSFER, Verb.SHOW})


class Move(NamedTuple):
    """`cards` leave the hand, unless shown. In a beat, each covers its match in `targets`.

    The constructors sort the cards, so moves that differ only in order are equal.

    >>> Move.parse("lead 8d 6♠ 6H") == Move.lay(Verb.LEAD, parse_cards("6S 6H 8D"))
    True
    >>> print(Move.parse("BEAT 8D/TD, 6S/7S"))
    beat 6S/7S 8D/10D
    """

    verb: Verb
    cards: tuple[Card, ...] = ()
    targets: tuple[Card, ...] = ()

    @staticmethod
    def lay(verb: Verb, cards: Iterable[Card]) -> "Move":
        """A lead, an add, a transfer or a show."""
        return Move(verb, tuple(sorted(cards)))

    @staticmethod
    def beat(pairs: Iterable[tuple[Card, Card]]) -> "Move":
        """A beat from pairs of attacking card and beating card."""
        ordered = sorted(pairs)
        return Move(
            Verb.BEAT,
            tuple([card for _, card in ordered]),
            tuple([target for target, _ in ordered]),
        )

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a record's move without its seat. Raises ValueError if it cannot be read."""
        word, *words = text.replace(",", " ").split() or [""]
        try:
            verb = Verb(word.lower())
        except ValueError:
            raise ValueError(f"{word[:20]!r} is not a move; use {', '.join(Verb)}") from None
        if verb not in VERBS_WITH_CARDS:
            if words:
                raise ValueError(f"{verb} takes no cards")
            return Move(verb)
        if not words:
            raise ValueError(f"{verb} needs at least one card")
        if verb is Verb.SHOW and len(words) > 1:
            raise ValueError(f"{verb} takes one card")
        rest = " ".join(words)
        if verb is Verb.BEAT:
            return Move.beat(_parse_pair(pair) for pair in re.sub(" ?/ ?", "/", rest).split())
        return Move.lay(verb, parse_cards(rest))

    @property
    def pairs(self) -> tuple[tuple[Card, Card], ...]:
        """A beat's attacking cards, each with the card that covers it."""
        return tuple(zip(self.targets, self.cards, strict=False))

    def __str__(self) -> str:
        if self.verb is Verb.BEAT:
            return " ".join([self.verb, *(f"{target}/{card}" for target, card in self.pairs)])
        return " ".join([self.verb, *map(str, self.cards)])


def _parse_pair(text: str) -> tuple[Card, Card]:
    target, slash, card = text.partition("/")
    if not slash:
        raise ValueError(f"{text[:20]!r} is not a pair such as 6S/7S")
    return Card.parse(target), Card.parse(card)


TAKE = Move(Verb.TAKE)
PASS = Move(Verb.PASS)
RESIGN = Move(Verb.RESIGN)
