"""What tables need from storage."""

from typing import Protocol

from bot.core.runtime.paging import ListPage
from bot.core.tables.model import Status, Table, TableFilter


class TableRecords(Protocol):
    async def get(self, table_id: int) -> Table | None:
        """Raises `UnreadableError`. The methods that list tables leave such a one out."""

    async def by_token(self, token: str) -> Table | None: ...
    async def by_rematch(self, rematch_id: int) -> Table | None: ...
    async def add(self, table: Table) -> Table:
        """Store a new table under a new id."""

    async def save(self, table: Table) -> None: ...
    async def save_turns(self, table: Table, before: Table) -> None:
        """As `save`, for less work, when only moves have changed the table."""

    async def set_aside(self, table_id: int) -> None:
        """Mark a table that cannot be read as broken."""

    async def live_ids(self) -> list[int]: ...
    async def finished_ids(self) -> list[int]: ...
    async def live_in_group(self, group_id: int) -> list[Table]: ...
    async def live_of_player(self, player_id: int) -> list[Table]:
        """Where the player sits, or has a seat held, and has not left."""

    async def with_queue(self, player_id: int | None = None) -> list[Table]:
        """Those that have a queue or have removed someone; given a player, those that name them."""

    async def due_ids(self, now: float) -> list[int]: ...
    async def next_wake(self) -> float | None: ...


class PublicTableRecords(Protocol):
    async def ids(self, status: Status, wanted: TableFilter, viewer_id: int | None) -> list[int]:
        """Newest first; without full lobbies, the viewer's own, and those closed to the viewer."""

    async def page(
        self, status: Status, wanted: TableFilter, viewer_id: int | None, number: int, size: int
    ) -> ListPage[int]:
        """One page of `ids`, found and counted without reading the rest."""
