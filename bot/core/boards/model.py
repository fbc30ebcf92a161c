"""Periods, a player's score in one, and what the boards need from storage."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple, Protocol

from bot.core.runtime.paging import Window

#: A player is listed from this many games, so that one lucky game tops nothing.
GAMES_TO_BE_LISTED = 3
#: In place of a group's id.
EVERYONE = 0


class Period(StrEnum):
    """Both begin at midnight UTC, which is the small hours for most players."""

    WEEK = "week"
    MONTH = "month"

    def end_after(self, time: float) -> int:
        day = datetime.fromtimestamp(time, UTC).replace(hour=0, minute=0, second=0, microsecond=0)
        if self is Period.WEEK:
            return int((day + timedelta(days=7 - day.weekday())).timestamp())
        return int((day.replace(day=1) + timedelta(days=31)).replace(day=1).timestamp())


#: On everyone's board, the most points that one opponent can yield or cost.
MOST_FROM_ONE_OPPONENT = {Period.WEEK: 5, Period.MONTH: 10}


class BoardKey(NamedTuple):
    period: Period
    ends_at: int
    group_id: int = EVERYONE

    @staticmethod
    def at(time: float, period: Period, group_id: int = EVERYONE) -> "BoardKey":
        return BoardKey(period, period.end_after(time), group_id)


@dataclass(frozen=True, slots=True)
class PeriodScore:
    player_id: int
    points: int = 0
    games: int = 0
    lost: int = 0
    epaulettes: int = 0
    #: Games in a row without being the durak, now and at most.
    streak: int = 0
    best_streak: int = 0
    #: By opponent: the points taken from them less those given, before any limit.
    balances: Mapping[int, int] = field(default_factory=dict)

    @property
    def games_to_go(self) -> int:
        return max(0, GAMES_TO_BE_LISTED - self.games)


class PlayedSeat(NamedTuple):
    """A person's part in a finished game."""

    player_id: int
    side: str | None
    lost: bool
    left: bool
    #: The clock made all their moves.
    never_moved: bool
    epaulettes: int
    erased: bool


class PlayedGame(NamedTuple):
    result_id: int
    finished_at: float
    group_id: int | None
    #: Computers are left out.
    seats: tuple[PlayedSeat, ...]
    computer_lost: bool


class BoardRecords(Protocol):
    async def uncounted(self, limit: int) -> list[PlayedGame]:
        """The oldest first."""

    async def mark_counted(self, result_id: int) -> None: ...
    async def counted_for(self, player_id: int, since: float) -> list[PlayedGame]:
        """The oldest first."""

    async def scores(self, key: BoardKey, player_ids: Collection[int]) -> list[PeriodScore]: ...
    async def save(self, scores: Mapping[tuple[BoardKey, int], PeriodScore]) -> None: ...
    async def forget(self, player_id: int) -> None: ...
    async def count(self, key: BoardKey) -> int:
        """Like `rank` and `best`, it knows only those who are listed."""

    async def rank(self, key: BoardKey, points: int) -> int: ...
    async def best(self, key: BoardKey, window: Window) -> list[PeriodScore]: ...
    async def all_scores(self, key: BoardKey) -> list[PeriodScore]: ...
    async def groups_of(self, player_id: int, limit: int) -> list[int]:
        """Where the player has played most, less the groups that have banned them or the bot."""
