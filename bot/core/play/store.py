"""What games and their results need from storage."""

from typing import Protocol

from bot.core.play.model import Game
from bot.core.play.results import Result
from bot.core.tables.model import Table


class GameRecords(Protocol):
    async def get(self, table_id: int) -> Game | None:
        """None before the deal. Raises `UnreadableError`."""

    async def save(self, table_id: int, game: Game) -> None: ...


class ResultRecords(Protocol):
    async def add(self, table: Table, result: Result) -> None: ...
    async def get(self, table_id: int) -> Result | None: ...
    async def evening(self, table_id: int) -> tuple[int, dict[int, int]]:
        """The group's games of one evening up to this one, and each player's losses in them."""
