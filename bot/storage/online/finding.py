"""Rows of the quick match queue, and the list of public tables."""

from dataclasses import astuple

from bot.core.matchmaking.model import Ticket
from bot.core.tables.model import Status
from bot.core.tables.store import TableFilter
from bot.storage.access import Access
from engine import Variant

_TICKET = "player_id, variant, points, joined_at, patience, seen_at, wake_at, note"

# CASE, because a setup that is not JSON would fail the whole list.
_PUBLIC = """
SELECT id FROM tables INDEXED BY tables_public
WHERE public AND wake_at IS NOT NULL AND status = ?1
AND CASE WHEN json_valid(setup) THEN
    (?2 IS NULL OR json_extract(setup, '$.rules.variant') = ?2)
    AND (?3 IS NULL OR json_extract(setup, '$.rules.players') = ?3)
    AND (?4 IS NULL OR (json_extract(setup, '$.turn_seconds') > 0) = ?4)
    AND (status != 'lobby' OR json_extract(setup, '$.rules.players')
        > (SELECT count(*) FROM seats WHERE table_id = id))
END
AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = id AND +player_id IN (
    SELECT ?5 UNION SELECT other_id FROM blocks WHERE player_id = ?5
    UNION SELECT player_id FROM blocks WHERE other_id = ?5))
AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.group_id = tables.group_id AND (player_id = ?5
    OR ?5 IS NOT NULL AND NOT EXISTS (SELECT 1 FROM chats WHERE chats.player_id = ?5)))
ORDER BY id DESC
"""


class TicketRows:
    def __init__(self, db: Access) -> None:
        self._db = db

    async def get(self, player_id: int) -> Ticket | None:
        return next(iter(await self._where("player_id", player_id)), None)

    async def save(self, ticket: Ticket) -> None:
        sql = f"INSERT OR REPLACE INTO tickets ({_TICKET}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        await self._db.write(sql, *astuple(ticket))

    async def remove(self, player_id: int) -> None:
        await self._db.write("DELETE FROM tickets WHERE player_id = ?", player_id)

    async def of_variant(self, variant: Variant) -> list[Ticket]:
        return await self._where("variant", variant)

    async def due_ids(self, now: float) -> list[int]:
        sql = "SELECT player_id FROM tickets WHERE wake_at <= ? ORDER BY joined_at"
        return await self._db.column(sql, now)

    async def next_wake(self) -> float | None:
        return next(iter(await self._db.column("SELECT min(wake_at) FROM tickets")), None)

    async def _where(self, column: str, value: object) -> list[Ticket]:
        rows = await self._db.rows(f"SELECT {_TICKET} FROM tickets WHERE {column} = ?", value)
        return [Ticket(row[0], Variant(row[1]), *row[2:]) for row in rows]


class PublicTableRows:
    def __init__(self, db: Access) -> None:
        self._db = db

    async def ids(self, status: Status, wanted: TableFilter, viewer_id: int | None) -> list[int]:
        return await self._db.column(
            _PUBLIC, status, wanted.variant, wanted.seats, wanted.clock, viewer_id
        )
