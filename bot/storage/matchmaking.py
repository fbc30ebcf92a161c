"""Rows of the quick match queue."""

from bot.core.matchmaking.model import Ticket
from bot.storage.access import Queries
from bot.storage.encoding import RowCodec
from engine import Variant

_TICKET = RowCodec(Ticket)


class TicketRows(Queries):
    async def get(self, player_id: int) -> Ticket | None:
        return next(iter(await self._where("player_id", player_id)), None)

    async def save(self, ticket: Ticket) -> None:
        sql = f"INSERT OR REPLACE INTO tickets ({_TICKET.columns}) VALUES ({_TICKET.marks})"
        await self._db.write(sql, *_TICKET.dump(ticket))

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
        sql = f"SELECT {_TICKET.columns} FROM tickets WHERE {column} = ?"
        return [_TICKET.load(row) for row in await self._db.rows(sql, value)]
