"""Rows of reports and sanctions, and an operator's questions about players."""

import glob
from dataclasses import replace

from bot.core.moderation.model import Report, Sanction, SanctionKind
from bot.core.runtime.paging import Window
from bot.storage.access import Queries
from bot.storage.encoding import RowCodec

_REPORT = RowCodec(Report, ["id"])
_SANCTION = RowCodec(Sanction, ["id"])
_SHARED_TABLES = (
    "FROM seats AS mine CROSS JOIN seats AS theirs USING (table_id)"
    " CROSS JOIN tables ON id = table_id WHERE mine.player_id = ? AND theirs.player_id = ?"
)


class ReportRows(Queries):
    async def get(self, report_id: int) -> Report | None:
        return next(iter(await self._list("WHERE id = ?", report_id)), None)

    async def add(self, report: Report) -> Report:
        sql = f"INSERT INTO reports ({_REPORT.columns}) VALUES ({_REPORT.marks}) RETURNING id"
        [(new_id,)] = await self._db.write(sql, *_REPORT.dump(report))
        return replace(report, id=new_id)

    async def set_closed(self, report_id: int, closed_at: float | None) -> None:
        await self._db.write("UPDATE reports SET closed_at = ? WHERE id = ?", closed_at, report_id)

    async def made_by(self, player_id: int) -> list[Report]:
        return await self._list("WHERE reporter_id = ? ORDER BY id", player_id)

    async def reporters_of(self, player_id: int) -> int:
        sql = "SELECT count(DISTINCT reporter_id) FROM reports WHERE player_id = ?"
        return int(await self._db.value(sql, player_id))

    async def count_since(self, moment: float) -> int:
        return int(await self._db.value("SELECT count(*) FROM reports WHERE made_at >= ?", moment))

    async def count_open(self) -> int:
        return int(await self._db.value("SELECT count(*) FROM reports WHERE closed_at IS NULL"))

    async def open(self, window: Window) -> list[Report]:
        clauses = "WHERE closed_at IS NULL ORDER BY id LIMIT ? OFFSET ?"
        return await self._list(clauses, window.size, window.offset)

    async def last_shared_table(self, player_id: int, other_id: int) -> int | None:
        sql = f"SELECT id {_SHARED_TABLES} ORDER BY status = 'finished' DESC, id DESC LIMIT 1"
        return next(iter(await self._db.column(sql, player_id, other_id)), None)

    async def merge(self, guest_id: int, into_id: int) -> None:
        for column in ("reporter_id", "player_id"):
            sql = f"UPDATE reports SET {column} = ? WHERE {column} = ?"
            await self._db.write(sql, into_id, guest_id)

    async def erase(self, player_id: int) -> None:
        await self._db.write("DELETE FROM reports WHERE player_id = ?", player_id)

    async def _list(self, clauses: str, *values: int) -> list[Report]:
        rows = await self._db.rows(f"SELECT id, {_REPORT.columns} FROM reports {clauses}", *values)
        return [_REPORT.load(row[1:], id=row[0]) for row in rows]


class SanctionRows(Queries):
    async def get(self, sanction_id: int) -> Sanction | None:
        return next(iter(await self._list("WHERE id = ?", sanction_id)), None)

    async def add(self, sanction: Sanction) -> Sanction:
        sql = f"INSERT INTO sanctions ({_SANCTION.columns}) VALUES ({_SANCTION.marks}) RETURNING id"
        [(new_id,)] = await self._db.write(sql, *_SANCTION.dump(sanction))
        self._db.forget(("unlisted", sanction.player_id))
        return replace(sanction, id=new_id)

    async def save(self, sanction: Sanction) -> None:
        # An erased player's Telegram id is kept only for as long as it has a use.
        await self._db.write(
            "UPDATE sanctions SET lifted_by = ?, lifted_at = ?, told = ?,"
            " user_id = iif(?, NULL, user_id) WHERE id = ?",
            sanction.lifted_by,
            sanction.lifted_at,
            sanction.told,
            sanction.lifted,
            sanction.id,
        )
        self._db.forget(("unlisted", sanction.player_id))

    async def of_player(self, player_id: int) -> list[Sanction]:
        return await self._list("WHERE player_id = ? ORDER BY id", player_id)

    async def in_force(self, player_id: int, kind: SanctionKind) -> list[Sanction]:
        return [s for s in await self.of_player(player_id) if s.kind is kind and not s.lifted]

    async def count(self) -> int:
        return int(await self._db.value("SELECT count(*) FROM sanctions"))

    async def latest(self, window: Window) -> list[Sanction]:
        clauses = "ORDER BY coalesce(lifted_at, made_at) DESC, id DESC LIMIT ? OFFSET ?"
        return await self._list(clauses, window.size, window.offset)

    async def merge(self, guest_id: int, into_id: int) -> None:
        sql = "UPDATE sanctions SET player_id = ? WHERE player_id = ?"
        await self._db.write(sql, into_id, guest_id)
        for player_id in (guest_id, into_id):
            self._db.forget(("unlisted", player_id))

    async def erase(self, player_id: int) -> None:
        await self._db.write(
            "UPDATE sanctions SET name = '', user_id = (SELECT id FROM chats"
            "  WHERE player_id = sanctions.player_id AND lifted_at IS NULL AND kind != ?)"
            " WHERE player_id = ?",
            SanctionKind.UNLISTING,
            player_id,
        )

    async def carry_over(self, user_id: int, player_id: int) -> None:
        sql = "UPDATE sanctions SET player_id = ?, user_id = NULL WHERE user_id = ?"
        await self._db.write(sql, player_id, user_id)

    async def _list(self, clauses: str, *values: int) -> list[Sanction]:
        sql = f"SELECT id, {_SANCTION.columns} FROM sanctions {clauses}"
        return [_SANCTION.load(row[1:], id=row[0]) for row in await self._db.rows(sql, *values)]


class LookupRows(Queries):
    async def is_person(self, player_id: int) -> bool:
        sql = "SELECT 1 FROM players WHERE id = ? AND computer IS NULL"
        return bool(await self._db.rows(sql, player_id))

    async def by_number(self, number: int) -> list[int]:
        return await self._db.column(
            "SELECT id FROM players WHERE id = ? AND computer IS NULL"
            " UNION SELECT player_id FROM chats WHERE id = ? AND player_id IS NOT NULL"
            " UNION SELECT player_id FROM sanctions WHERE user_id = ?",
            *[number] * 3,
        )

    async def by_name(self, part: str, limit: int) -> list[int]:
        # LIKE folds the case of Latin letters only.
        either_case = (f"[{c}{c.swapcase()}]" if c.isalpha() else glob.escape(c) for c in part)
        pattern = f"*{''.join(either_case)}*"
        return await self._db.column(
            "SELECT id FROM players WHERE display_name GLOB ? OR name GLOB ?"
            " ORDER BY length(coalesce(display_name, name)), id DESC LIMIT ?",
            pattern,
            pattern,
            limit,
        )

    async def rated_wins(self, results: int) -> dict[tuple[int, int], int]:
        rows = await self._db.rows(
            "SELECT winner.player_id, durak.player_id, count(*)"
            " FROM (SELECT table_id FROM results ORDER BY id DESC LIMIT ?) AS recent"
            " CROSS JOIN placings AS durak ON durak.table_id = recent.table_id AND durak.lost"
            " CROSS JOIN placings AS winner ON winner.table_id = recent.table_id"
            " CROSS JOIN rating_changes AS rated"
            "  ON rated.player_id = winner.player_id AND rated.table_id = recent.table_id"
            " WHERE NOT winner.lost AND (winner.side IS NULL OR winner.side != durak.side)"
            " GROUP BY 1, 2",
            results,
        )
        return {(winner, durak): count for winner, durak, count in rows}

    async def met_in_group(self, player_id: int, other_id: int) -> bool:
        sql = f"SELECT 1 {_SHARED_TABLES} AND group_id IS NOT NULL AND NOT public LIMIT 1"
        return bool(await self._db.rows(sql, player_id, other_id))
