"""Rows of searches and alerts, and the counts of people who wait or play."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter

from bot.core.matchmaking.model import Alert, GameKind, Question, Ticket, Wish
from bot.core.tables.model import AWAY
from bot.storage.access import Queries
from bot.storage.encoding import NUMBERS, AsText, RowCodec
from engine import Variant


def _as_json(kind: type[Any]) -> AsText:
    adapter = TypeAdapter(kind)
    return lambda value: adapter.dump_json(value).decode(), adapter.validate_json


_TICKET = RowCodec(Ticket, wish=_as_json(Wish), ratings=NUMBERS, question=_as_json(Question))
_ALERT = RowCodec(Alert, wish=_as_json(Wish), found=_as_json(GameKind))


class TicketRows(Queries):
    async def get(self, player_id: int) -> Ticket | None:
        """Cached, since every move against the computer asks."""

        async def load() -> Ticket | None:
            return next(iter(await self._select("WHERE player_id = ?", player_id)), None)

        return await self._db.cached(("ticket", player_id), load)

    async def save(self, ticket: Ticket) -> None:
        sql = f"INSERT OR REPLACE INTO tickets ({_TICKET.columns}) VALUES ({_TICKET.marks})"
        await self._db.write(sql, *_TICKET.dump(ticket))
        self._db.remember(("ticket", ticket.player_id), ticket)

    async def remove(self, player_id: int) -> None:
        await self._db.write("DELETE FROM tickets WHERE player_id = ?", player_id)
        self._db.remember(("ticket", player_id), None)

    async def all(self) -> list[Ticket]:
        return await self._select("")

    async def of_variant(self, variant: Variant) -> list[Ticket]:
        return [ticket for ticket in await self.all() if variant in ticket.wanted.variants]

    async def due_ids(self, now: float) -> list[int]:
        sql = "SELECT player_id FROM tickets WHERE wake_at <= ? ORDER BY joined_at"
        return await self._db.column(sql, now)

    async def next_wake(self) -> float | None:
        return next(iter(await self._db.column("SELECT min(wake_at) FROM tickets")), None)

    async def _select(self, where: str, *values: object) -> list[Ticket]:
        sql = f"SELECT {_TICKET.columns} FROM tickets {where}"
        return [_TICKET.load(row) for row in await self._db.rows(sql, *values)]


class AlertRows(Queries):
    async def get(self, player_id: int, now: float) -> Alert | None:
        return next(iter(await self._select("player_id = ?", now, player_id)), None)

    async def save(self, alert: Alert) -> None:
        sql = f"INSERT OR REPLACE INTO search_alerts ({_ALERT.columns}) VALUES ({_ALERT.marks})"
        await self._db.write(sql, *_ALERT.dump(alert))

    async def remove(self, player_id: int) -> None:
        await self._db.write("DELETE FROM search_alerts WHERE player_id = ?", player_id)

    async def untold(self, now: float) -> list[Alert]:
        return await self._select("found IS NULL ORDER BY until", now)

    async def _select(self, where: str, now: float, *values: object) -> list[Alert]:
        sql = f"SELECT {_ALERT.columns} FROM search_alerts WHERE until > ? AND {where}"
        return [_ALERT.load(row) for row in await self._db.rows(sql, now, *values)]


class CrowdRows(Queries):
    """People come as JSON arrays, since a row for each would cost more than finding them."""

    async def playing(self, since: float) -> set[int]:
        sql = (
            "SELECT json_group_array(player_id) FROM tables INDEXED BY tables_by_wake"
            " CROSS JOIN seats ON table_id = id WHERE wake_at IS NOT NULL AND status = 'playing'"
            " AND active_at > ? AND computer IS NULL AND left_at IS NULL"
        )
        return set(json.loads(await self._db.value(sql, since)))

    async def seated(self, table_ids: Sequence[int]) -> list[tuple[GameKind, list[int]]]:
        rows = await self._db.rows(
            "SELECT listed_as, json_group_array(player_id) FROM json_each(?)"
            " CROSS JOIN tables ON tables.id = value CROSS JOIN seats ON table_id = value"
            " WHERE listed_as IS NOT NULL AND computer IS NULL AND NOT held AND seen_at IS NOT ?"
            " GROUP BY listed_as",
            json.dumps(table_ids),
            AWAY,
        )
        return [(_game(listed_as), json.loads(people)) for listed_as, people in rows]


def _game(listed_as: str) -> GameKind:
    _status, variant, seats, *_ = listed_as.split()
    return GameKind(Variant(variant), int(seats))
