"""Rows of results."""

from bot.core.play.results import EVENING_BREAK, Placing, Result
from bot.core.tables.model import Table
from bot.storage.access import Access


class ResultRows:
    def __init__(self, db: Access) -> None:
        self._db = db

    async def add(self, table: Table, result: Result) -> None:
        last = await self._db.row(
            "SELECT evening, finished_at FROM results WHERE group_id = ? ORDER BY id DESC LIMIT 1",
            table.group_id,
        )
        goes_on = last is not None and result.finished_at - last[1] < EVENING_BREAK
        await self._db.write(
            "INSERT INTO results (table_id, group_id, variant, finished_at, evening)"
            " VALUES (?, ?, ?, ?, ?)",
            table.id,
            table.group_id,
            table.setup.rules.variant,
            result.finished_at,
            last[0] if goes_on else table.id,
        )
        await self._db.write_many(
            "INSERT INTO placings VALUES (?, ?, ?, ?, ?)",
            ((table.id, p.seat, p.player_id, p.place, p.lost) for p in result.placings),
        )

    async def get(self, table_id: int) -> Result | None:
        rows = await self._db.rows(
            "SELECT finished_at, seat, player_id, place, lost"
            " FROM results JOIN placings USING (table_id) WHERE table_id = ? ORDER BY seat",
            table_id,
        )
        placings = (Placing(seat, who, place, bool(lost)) for _, seat, who, place, lost in rows)
        return Result(table_id, rows[0][0], tuple(placings)) if rows else None

    async def evening(self, table_id: int) -> tuple[int, dict[int, int]]:
        rows = await self._db.rows(
            "WITH evening AS ("
            "  SELECT earlier.table_id FROM results AS last JOIN results AS earlier"
            "  ON earlier.evening = last.evening AND earlier.id <= last.id WHERE last.table_id = ?"
            ") SELECT (SELECT count(*) FROM evening), player_id, sum(lost)"
            " FROM evening JOIN placings USING (table_id) GROUP BY player_id",
            table_id,
        )
        return rows[0][0] if rows else 0, {player_id: losses for _, player_id, losses in rows}
