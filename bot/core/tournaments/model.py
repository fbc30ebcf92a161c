"""A tournament as it is stored. Standings and brackets are worked out from its pairings."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import attrgetter, indexOf
from typing import Any

from bot.core.runtime.clock import MINUTE
from bot.core.tournaments.plan import Format, Plan

FEWEST_ENTRANTS = 2
MOST_ENTRANTS = 512
REMINDER_SECONDS = 15 * MINUTE
#: A start that was missed by more than this is skipped.
LATE_SECONDS = 15 * MINUTE


class Stage(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class CancelReason(StrEnum):
    """Why a tournament was cancelled."""

    CALLED_OFF = "called-off"
    TOO_FEW = "too-few"
    #: The service was down at the start, and for too long after it.
    MISSED = "missed"


class EntrantStatus(StrEnum):
    """Whether an entrant is to be paired."""

    ACTIVE = "active"
    PAUSED = "paused"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    #: The part of the tournament's link that cannot be guessed.
    token: str
    plan: Plan
    opened_at: float
    #: As planned; once it runs, as it happened.
    starts_at: float
    stage: Stage = Stage.OPEN
    #: None for a public tournament.
    group_id: int | None = None
    topic: int | None = None
    #: None for a regular one.
    host_id: int | None = None
    series_id: int | None = None
    reminded: bool = False
    #: An arena that deals no more games, and ends with those being played.
    time_is_up: bool = False
    ended_at: float | None = None
    reason: CancelReason | None = None

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.OPEN, Stage.RUNNING)

    @property
    def is_announced(self) -> bool:
        """Whether its group should see it. A regular one is open for days before that."""
        return self.host_id is not None or self.reminded

    def awaits_reminders(self, now: float) -> bool:
        soon = 0 < self.starts_at - now <= REMINDER_SECONDS
        return self.stage is Stage.OPEN and soon and not self.reminded

    @property
    def pairs_until(self) -> float | None:
        """When an arena deals its last game."""
        if self.plan.format is not Format.ARENA:
            return None
        return self.starts_at + self.plan.minutes * MINUTE


@dataclass(frozen=True, slots=True)
class Entrant:
    player_id: int
    part: EntrantStatus = EntrantStatus.ACTIVE
    #: Paused or withdrawn for not moving, rather than by choice.
    absent: bool = False
    #: When the break after their last game ends.
    free_at: float = 0
    #: 1 to 3, once the tournament has finished.
    trophy: int | None = None


@dataclass(frozen=True, slots=True)
class Pairing:
    """One game, to come or played; or, with one seat, a bye."""

    #: From 1; 0 in an arena.
    round: int
    #: From 0 within the round. The games of a knockout match share it.
    match: int
    #: Entrants' numbers in the order of play.
    seats: tuple[int, ...]
    deal_at: float
    table_id: int | None = None
    #: None until it is decided; empty for a draw or a bye.
    losers: tuple[int, ...] | None = None
    #: Lost by withdrawing or staying away, which loses a whole match.
    forfeit: bool = False

    @property
    def is_bye(self) -> bool:
        return len(self.seats) == 1

    @property
    def is_open(self) -> bool:
        return self.losers is None

    @property
    def awaits_deal(self) -> bool:
        return self.losers is None and self.table_id is None

    def joins(self, pairs: Collection[tuple[int, int]]) -> bool:
        """Whether it is a game between one of these pairs, in either order."""
        return self.seats in pairs or self.seats[::-1] in pairs


def paired(round_number: int, match: int, seats: tuple[int, ...], deal_at: float) -> Pairing:
    """A new pairing. A bye is decided at once."""
    return Pairing(round_number, match, seats, deal_at, losers=() if len(seats) == 1 else None)


@dataclass(frozen=True, slots=True)
class TournamentState:
    """A tournament with all that has happened in it. Released signatures call it `contest`."""

    tournament: Tournament
    #: Entrant N is `entrants[N - 1]`. From the start on, N is also the seed.
    entrants: tuple[Entrant, ...] = ()
    #: In the order in which they were made.
    pairings: tuple[Pairing, ...] = ()

    @property
    def plan(self) -> Plan:
        return self.tournament.plan

    @property
    def round(self) -> int:
        return self.pairings[-1].round if self.pairings else 0

    @property
    def numbers(self) -> range:
        return range(1, len(self.entrants) + 1)

    @property
    def active(self) -> list[int]:
        return [
            n for n, entrant in enumerate(self.entrants, 1) if entrant.part is EntrantStatus.ACTIVE
        ]

    @property
    def open_pairings(self) -> dict[int, Pairing]:
        """By index."""
        return {index: one for index, one in enumerate(self.pairings) if one.losers is None}

    def entrant(self, number: int) -> Entrant:
        return self.entrants[number - 1]

    def number_of(self, player_id: int | None) -> int | None:
        # Every request of an entrant asks, so the search does not run as Python.
        try:
            return indexOf(map(attrgetter("player_id"), self.entrants), player_id) + 1
        except ValueError:
            return None

    def takes_part(self, player_id: int) -> bool:
        """Whether the player has entered and not withdrawn."""
        number = self.number_of(player_id)
        return number is not None and self.entrant(number).part is not EntrantStatus.WITHDRAWN

    def player_ids(self, numbers: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.entrant(number).player_id for number in numbers)

    def with_tournament(self, **changes: Any) -> "TournamentState":
        return replace(self, tournament=replace(self.tournament, **changes))

    def with_entrant(self, number: int, **changes: Any) -> "TournamentState":
        entrants = list(self.entrants)
        entrants[number - 1] = replace(entrants[number - 1], **changes)
        return replace(self, entrants=tuple(entrants))

    def with_newcomer(self, entrant: Entrant) -> "TournamentState":
        return replace(self, entrants=(*self.entrants, entrant))

    def with_pairing(self, index: int, **changes: Any) -> "TournamentState":
        pairings = list(self.pairings)
        pairings[index] = replace(pairings[index], **changes)
        return replace(self, pairings=tuple(pairings))

    def with_new(self, pairings: Iterable[Pairing]) -> "TournamentState":
        return replace(self, pairings=(*self.pairings, *pairings))
