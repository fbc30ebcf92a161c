"""The values of online play that are stored, or passed to storage."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from engine import Variant

T = TypeVar("T")

COMPUTER_OFFER_SECONDS = 15
LARGEST_PAGE = 50


@dataclass(frozen=True, slots=True)
class Ticket:
    """A place in the quick match queue."""

    player_id: int
    variant: Variant
    points: int
    joined_at: float
    #: The person counts as gone after this long without a sign of life.
    patience: float
    seen_at: float
    wake_at: float
    #: Whatever the interface wants to remember.
    note: str = ""

    @property
    def away_at(self) -> float:
        return self.seen_at + self.patience

    def waited(self, now: float) -> int:
        return max(0, int(now - self.joined_at))

    def offers_computer(self, now: float) -> bool:
        return self.waited(now) >= COMPUTER_OFFER_SECONDS


class Answer(StrEnum):
    ACCEPTED = "accepted"
    DECLINED = "declined"
    #: Withdrawn before there was an answer.
    LAPSED = "lapsed"


@dataclass(frozen=True, slots=True)
class Invitation:
    id: int
    table_id: int
    sender_id: int
    recipient_id: int
    sent_at: float
    answer: Answer | None = None


class Reaction(StrEnum):
    HELLO = "hello"
    WELL_PLAYED = "well-played"
    WOW = "wow"
    OOPS = "oops"
    THINKING = "thinking"
    THANKS = "thanks"

    @property
    def emoji(self) -> str:
        return dict(zip(Reaction, "👋👏😮😅🤔🤝", strict=True))[self]


@dataclass(frozen=True, slots=True)
class TableFilter:
    """None lets anything through."""

    variant: Variant | None = None
    seats: int | None = None
    #: Whether there is a clock.
    clock: bool | None = None


class RatingChange(NamedTuple):
    """In points."""

    before: int
    after: int


class Tally(NamedTuple):
    games: int = 0
    #: As the durak.
    lost: int = 0
    drawn: int = 0
    #: Left after another player had, and so neither lost nor won.
    left: int = 0

    @property
    def won(self) -> int:
        return self.games - self.lost - self.drawn - self.left


class Window(NamedTuple):
    """The rows that one page shows."""

    offset: int
    size: int
    total: int

    @classmethod
    def of(cls, page: int, size: int, total: int) -> "Window":
        """A page that is not there becomes the nearest one: lists shrink under old buttons."""
        size = min(max(1, size), LARGEST_PAGE)
        return cls(size * max(0, min(page, (total - 1) // size)), size, total)

    def page(self, items: list[T]) -> "Page[T]":
        pages = max(1, -(-self.total // self.size))
        return Page(tuple(items), self.offset // self.size, pages, self.total)


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    items: tuple[T, ...]
    #: From 0.
    number: int
    pages: int
    total: int
