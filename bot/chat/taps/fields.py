"""The kinds of value that button data holds."""

from collections.abc import Iterable
from string import ascii_letters
from typing import Annotated

from pydantic import Field

from engine import Card
from engine.cards import CARDS

#: Anything can arrive as a button's data, and SQLite takes no number past 64 bits.
Number = Annotated[int, Field(ge=0, lt=2**53)]
#: One letter for each card.
Letters = Annotated[str, Field(pattern="^[a-zA-Z]{0,6}$")]
#: The secret part of a link.
Token = Annotated[str, Field(pattern="^[a-zA-Z0-9_-]{0,32}$")]


def to_letters(cards: Iterable[Card]) -> str:
    return "".join(ascii_letters[card] for card in cards)


def from_letters(letters: str) -> tuple[Card, ...]:
    return tuple(CARDS[ascii_letters.index(letter)] for letter in letters)
