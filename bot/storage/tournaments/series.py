"""Rows of regular tournaments, and of the subscriptions to them."""

from dataclasses import replace
from typing import Any

from bot.core.tournaments.recurrence import Recurrence, Series
from bot.storage.access import Queries
from bot.storage.encoding import dump_plan, load_plan

_SELECT = "SELECT id, plan, cron, zone, group_id, topic FROM series"


class SeriesRows(Queries):
    async def get(self, series_id: int) -> Series | None:
        row = await self._db.row(f"{_SELECT} WHERE id = ?", series_id)
        return _series(row) if row else None

    async def of_group(self, group_id: int | None) -> list[Series]:
        rows = await self._db.rows(f"{_SELECT} WHERE group_id IS ? ORDER BY id", group_id)
        return [_series(row) for row in rows]

    async def add(self, series: Series) -> Series:
        [(series_id,)] = await self._db.write(
            "INSERT INTO series (plan, cron, zone, group_id, topic) VALUES (?, ?, ?, ?, ?)"
            " RETURNING id",
            *_values(series),
        )
        return replace(series, id=series_id)

    async def save(self, series: Series) -> None:
        sql = "UPDATE series SET plan = ?, cron = ?, zone = ?, group_id = ?, topic = ? WHERE id = ?"
        await self._db.write(sql, *_values(series), series.id)

    async def remove(self, series_id: int) -> None:
        sql = "SELECT id FROM tournaments WHERE series_id = ?"
        for tournament_id in await self._db.column(sql, series_id):
            self._db.forget(("tournament", tournament_id))
        await self._db.write("DELETE FROM series WHERE id = ?", series_id)

    async def set_subscribed(self, series_id: int, player_id: int, subscribed: bool) -> None:
        add = "INSERT OR IGNORE INTO subscriptions VALUES (?, ?)"
        remove = "DELETE FROM subscriptions WHERE series_id = ? AND player_id = ?"
        await self._db.write(add if subscribed else remove, series_id, player_id)

    async def subscribers(self, series_id: int) -> list[int]:
        sql = "SELECT player_id FROM subscriptions WHERE series_id = ?"
        return await self._db.column(sql, series_id)

    async def subscriptions(self, player_id: int) -> list[int]:
        sql = "SELECT series_id FROM subscriptions WHERE player_id = ?"
        return await self._db.column(sql, player_id)


def _values(series: Series) -> tuple[object, ...]:
    repeat = series.repeat
    return dump_plan(series.plan), repeat.cron, repeat.zone, series.group_id, series.topic


def _series(row: Any) -> Series:
    series_id, plan, cron, zone, group_id, topic = row
    return Series(series_id, load_plan(plan), Recurrence(cron, zone), group_id, topic)
