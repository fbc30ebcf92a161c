"""What a person looks for, their place in the queue, and what these need from storage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Protocol

from bot.core.runtime.errors import RefusedError
from engine import Variant

COMPUTER_OFFER_SECONDS = 15
SEAT_CHOICES = tuple(range(2, max(variant.max_players for variant in Variant) + 1))


class GameKind(NamedTuple):
    variant: Variant
    seats: int


@dataclass(frozen=True, slots=True)
class Wish:
    """The games that a person would play: any of these variants, at a table of any of these."""

    variants: tuple[Variant, ...]
    seats: tuple[int, ...] = (2,)

    @staticmethod
    def of(variants: Iterable[Variant], seats: Iterable[int]) -> "Wish":
        """From a person's input. Refused unless it covers a game."""
        variants, seats = set(variants), set(seats)
        if not variants or not seats:
            raise RefusedError("empty-search")
        if not seats.issubset(SEAT_CHOICES):
            raise RefusedError("no-such-option")
        wish = Wish(tuple(one for one in Variant if one in variants), tuple(sorted(seats)))
        if not wish.games:
            raise RefusedError("search-seats", limit=wish.variants[0].max_players)
        return wish

    @property
    def games(self) -> tuple[GameKind, ...]:
        return _games_of(self.variants, self.seats)


@cache
def _games_of(variants: tuple[Variant, ...], seats: tuple[int, ...]) -> tuple[GameKind, ...]:
    """Pairing asks this of every search for every game, and there are few different wishes."""
    return tuple(GameKind(one, n) for one in variants for n in seats if n <= one.max_players)


@dataclass(frozen=True, slots=True)
class Question:
    """Whether to turn from the computer to this game. Nobody is reserved for it meanwhile."""

    game: GameKind
    until: float
    #: The answer was yes, and someone else has yet to give theirs.
    accepted: bool = False


@dataclass(frozen=True, slots=True)
class Ticket:
    """A place in the quick match queue."""

    player_id: int
    #: With a `wish`, the one of its variants that the computer would play.
    variant: Variant
    points: int
    joined_at: float
    #: The person counts as gone after this long without a sign of life.
    patience: float
    seen_at: float
    wake_at: float
    #: Whatever the interface wants to remember.
    note: str = ""
    #: Without one the search is for `variant` and two seats, takes only a game that is dealt at
    #: once, and ends with any other game: its client can show neither a lobby nor a question.
    wish: Wish | None = None
    #: The points in each variant of the wish.
    ratings: tuple[int, ...] = ()
    #: The person has turned to a game against the computer, so they are asked before a deal.
    in_background: bool = False
    question: Question | None = None
    #: At its last look it found a game, about which someone else is being asked.
    awaits_answer: bool = False

    @property
    def away_at(self) -> float:
        return self.seen_at + self.patience

    @property
    def wanted(self) -> Wish:
        return self.wish or Wish((self.variant,))

    @property
    def games(self) -> tuple[GameKind, ...]:
        """A yes holds only for the game that the question named."""
        return (self.question.game,) if self.question else self.wanted.games

    @property
    def is_ready(self) -> bool:
        """Whether the person may be dealt in just now."""
        return not self.in_background or (self.question is not None and self.question.accepted)

    def points_in(self, variant: Variant) -> int:
        if self.wish and self.ratings:
            return self.ratings[self.wish.variants.index(variant)]
        return self.points

    def waited(self, now: float) -> int:
        return max(0, int(now - self.joined_at))

    def offers_computer(self, now: float) -> bool:
        return self.waited(now) >= COMPUTER_OFFER_SECONDS


@dataclass(frozen=True, slots=True)
class Alert:
    """A person's request to be told once when someone is looking for one of these games."""

    player_id: int
    wish: Wish
    until: float
    #: Set once they have been told. It is then kept a little longer, for their pages to show.
    found: GameKind | None = None


class TicketRecords(Protocol):
    async def get(self, player_id: int) -> Ticket | None: ...
    async def save(self, ticket: Ticket) -> None: ...
    async def remove(self, player_id: int) -> None: ...
    async def all(self) -> list[Ticket]: ...
    async def of_variant(self, variant: Variant) -> list[Ticket]: ...
    async def due_ids(self, now: float) -> list[int]:
        """Player ids, the longest waiting first."""

    async def next_wake(self) -> float | None: ...


class AlertRecords(Protocol):
    async def get(self, player_id: int, now: float) -> Alert | None:
        """None once it has expired."""

    async def save(self, alert: Alert) -> None: ...
    async def remove(self, player_id: int) -> None: ...
    async def untold(self, now: float) -> list[Alert]:
        """The oldest first."""


class CrowdRecords(Protocol):
    async def playing(self, since: float) -> set[int]:
        """The people in games that have had a move since then."""

    async def seated(self, table_ids: Sequence[int]) -> list[tuple[GameKind, list[int]]]:
        """Each game of these public lobbies, with the people there who have not turned away."""
