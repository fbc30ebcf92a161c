"""Rows of the quick match queue."""

from dataclasses import astuple

from bot.core.matchmaking.model import Ticket
from bot.storage.access import Access
from engine import Variant

_TICKET = "player_id, variant, points, joined_at, patience, seen_at, wake_at, note"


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
