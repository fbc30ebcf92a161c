"""What happens in a game. An event holds only what the whole table saw, so anyone may have it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from engine.cards import Card
from engine.moves import Move


class Played(NamedTuple):
    seat: int
    move: Move


class Discarded(NamedTuple):
    cards: tuple[Card, ...]


class PickedUp(NamedTuple):
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Drew:
    """The seat itself finds the cards in `View.drawn`."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int


class Ending(StrEnum):
    #: One side was left with cards, or none was.
    PLAYED_OUT = "played-out"
    RESIGNED = "resigned"
    #: Too many bouts in a row discarded nothing.
    STALLED = "stalled"


@dataclass(frozen=True, slots=True)
class GameOver:
    """`durak` is None for a draw. With teams, the durak's whole side has lost."""

    durak: int | None
    ending: Ending
    #: The durak's, 0 to 2. They change no result, so results are equal without them.
    epaulettes: int = field(default=0, compare=False)


Event: TypeAlias = Played | Discarded | PickedUp | Drew | WentOut | GameOver
