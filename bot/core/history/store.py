"""What a player's history needs from storage."""

from typing import Protocol

from bot.core.ratings.model import HeadToHead, Pool, Tally
from bot.core.runtime.paging import Window


class HistoryRecords(Protocol):
    async def count(self, player_id: int) -> int: ...
    async def table_ids(self, player_id: int, window: Window) -> list[int]:
        """Newest first."""

    async def opponents(self, player_id: int, games: int) -> list[int]:
        """The people of the player's last games, the latest first."""

    async def have_met(self, player_id: int, other_id: int) -> bool:
        """Whether the two have sat at one table."""

    async def add_to_totals(self, table_id: int) -> None:
        """Count a finished game into `tallies` and `head_to_head`, once its table is saved."""

    async def head_to_head(self, player_id: int, other_id: int) -> HeadToHead: ...
    async def tallies(self, player_id: int) -> dict[tuple[Pool, bool], Tally]:
        """By variant or as team games, and by whether a computer had a seat."""

    async def streak(self, player_id: int) -> int:
        """Games since the player last lost."""

    async def losses_without_a_move(self, player_id: int, games: int) -> list[float]:
        """Among the player's last games: when each ended that `never_moved` holds for."""
