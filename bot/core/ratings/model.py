"""Counts and rating changes, and what ratings need from storage."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple, Protocol

from bot.core.play.results import Result
from bot.core.ratings.skill import Gains, Rating
from bot.core.runtime.paging import Window
from engine import Variant


class TeamPool(StrEnum):
    TEAMS = "teams"


#: Team games of every variant and size share one rating, and count towards no other.
TEAMS = TeamPool.TEAMS
#: What a rating is kept for.
Pool = Variant | TeamPool
POOLS: tuple[Pool, ...] = (*Variant, TEAMS)
#: A rating's graph goes back this many games.
GRAPH_GAMES = 100


def pool_named(name: str) -> Pool:
    return TEAMS if name == TEAMS else Variant(name)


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
    epaulettes: int = 0

    @property
    def won(self) -> int:
        return self.games - self.lost - self.drawn - self.left


class HeadToHead(NamedTuple):
    """One person's games with another. Without teams, the better place of the two wins."""

    #: As opponents.
    games: int = 0
    won: int = 0
    lost: int = 0
    #: As partners.
    together: int = 0
    won_together: int = 0

    @property
    def played(self) -> bool:
        return self.games + self.together > 0


class RatingPoint(NamedTuple):
    #: How many games the rating had by then.
    game: int
    points: int
    rated_at: float


class RatingRecords(Protocol):
    async def uncounted(self, limit: int) -> list[tuple[int, int, Variant]]:
        """The oldest results that are not yet counted: result id, table id and variant."""

    async def mark_counted(self, result_id: int) -> None: ...
    async def get(self, player_id: int, variant: Pool) -> Rating | None: ...
    async def save(self, player_id: int, variant: Pool, rating: Rating) -> None: ...
    async def shown(self, player_id: int, variant: Pool) -> Rating | None:
        """As others see it: None for someone whom an operator has taken off the leaderboards."""

    async def add_to_history(self, player_id: int, variant: Pool, point: RatingPoint) -> None:
        """Only the last `GRAPH_GAMES` stay."""

    async def history(self, player_id: int) -> dict[Pool, list[RatingPoint]]:
        """The oldest first."""

    async def gains(self, player_ids: Collection[int], variant: Pool) -> Gains: ...
    async def save_gains(self, variant: Pool, gains: Gains) -> None: ...
    async def change(self, table_id: int, player_id: int) -> RatingChange | None: ...
    async def add_change(self, table_id: int, player_id: int, change: RatingChange) -> None:
        """For a player who has a placing in that game."""

    async def games(self, player_id: int) -> int:
        """Rated games of all variants."""

    async def count(self, variant: Pool) -> int:
        """Like `rank` and `best`, it leaves provisional ratings out."""

    async def rank(self, variant: Pool, points: int) -> int: ...
    async def best(self, variant: Pool, window: Window) -> list[tuple[int, Rating]]: ...


class GroupScoreRecords(Protocol):
    async def add(self, result: Result, player_ids: Collection[int]) -> None:
        """Count a game for these players, if it was a group's."""

    async def count(self, group_id: int) -> int: ...
    async def best(self, group_id: int, window: Window) -> list[tuple[int, int, int]]:
        """Player id, games and losses."""

    async def rank(self, group_id: int, games: int, lost: int) -> int: ...
    async def last_duraks(self, group_id: int) -> list[int]: ...
    async def epaulettes(self, group_id: int, player_id: int) -> int: ...
    async def best_pairs(self, group_id: int, limit: int) -> list[tuple[int, int, int, int]]:
        """Two people who have won on one side: their ids, their games together, and their wins."""
