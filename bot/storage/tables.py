"""Rows of tables and their seats."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import Any

from bot.core.runtime.errors import UnreadableError
from bot.core.runtime.paging import ListPage, Window
from bot.core.tables.model import Seat, Status, Table, TableFilter
from bot.core.tables.seat import TURN_FIELDS
from bot.storage.access import Queries
from bot.storage.encoding import NUMBERS, SCORE, RowCodec, dump_table_setup, load_agreed, load_setup
from bot.storage.first_tables import note_leavers

# The kinds of table that the filter lets through, and the few tables that are closed to the viewer.
# A ban could not hold a guest, so a group that has any is closed to all guests.
_LISTED = """
WITH kinds AS (
    SELECT * FROM listed_counts WHERE tables AND listed_as GLOB :pattern
), closed (id) AS (
    SELECT table_id FROM seats INDEXED BY seats_live WHERE live AND player_id IN (
        SELECT :viewer UNION SELECT other_id FROM blocks WHERE player_id = :viewer
        UNION SELECT player_id FROM blocks WHERE other_id = :viewer)
    UNION SELECT id FROM bans CROSS JOIN tables USING (group_id)
        WHERE player_id = :viewer AND wake_at IS NOT NULL
    UNION SELECT id FROM kinds CROSS JOIN tables USING (listed_as)
        WHERE :viewer IS NOT NULL AND NOT EXISTS (SELECT 1 FROM chats WHERE player_id = :viewer)
        AND kinds.listed_as GLOB '* 1' AND group_id IN (SELECT group_id FROM bans)
    UNION SELECT id FROM tables INDEXED BY tables_listed_with_removed
        WHERE listed_as IS NOT NULL AND removed != ''
        AND instr(' ' || removed || ' ', ' ' || :viewer || ' ')
)
"""
_LISTED_COUNT = f"""{_LISTED}
SELECT (SELECT total(tables) FROM kinds) - count(*)
FROM closed CROSS JOIN tables USING (id) WHERE +listed_as IN (SELECT listed_as FROM kinds)
"""
# No kind is read further than the page reaches.
_LISTED_IDS = f"""{_LISTED}
SELECT id FROM kinds CROSS JOIN tables INDEXED BY tables_listed USING (listed_as) WHERE id IN (
    SELECT id FROM tables WHERE listed_as = kinds.listed_as AND id NOT IN closed
    ORDER BY id {{order}} LIMIT :skip + :size)
ORDER BY id {{order}} LIMIT :size OFFSET :skip
"""
_ALL_LISTED_IDS = f"""{_LISTED}
SELECT id FROM kinds CROSS JOIN tables USING (listed_as) WHERE id NOT IN closed ORDER BY id DESC
"""
_WITH_QUEUE = """
SELECT id FROM tables INDEXED BY tables_with_queue WHERE (queue != '' OR removed != '')
AND (? IS NULL OR instr(' ' || queue || ' ' || removed || ' ', ' ' || ? || ' ')) ORDER BY id
"""

_TABLE = RowCodec(
    Table, ["id", "seats", "setup"], circle=NUMBERS, score=SCORE, queue=NUMBERS, removed=NUMBERS
)
_SEAT = RowCodec(Seat, ["agreed"])
# One statement, so that the table and its seats are of the same commit.
_SELECT = (
    f"SELECT setup, {_TABLE.columns}, {_SEAT.columns}"
    " FROM tables LEFT JOIN seats ON table_id = id WHERE id = ? ORDER BY number"
)
_ADD_SEAT = (
    f"INSERT OR REPLACE INTO seats (table_id, number, live, {_SEAT.columns})"
    f" VALUES (?, ?, ?, {_SEAT.marks})"
)
_SET_TURN = f"UPDATE seats SET {' = ?, '.join(TURN_FIELDS)} = ? WHERE table_id = ? AND number = ?"
_turn_of = attrgetter(*TURN_FIELDS)


class PublicTableRows(Queries):
    async def ids(self, status: Status, wanted: TableFilter, viewer_id: int | None) -> list[int]:
        pattern = _pattern(status, wanted)
        return await self._db.column(_ALL_LISTED_IDS, pattern=pattern, viewer=viewer_id)

    async def page(
        self, status: Status, wanted: TableFilter, viewer_id: int | None, number: int, size: int
    ) -> ListPage[int]:
        pattern = _pattern(status, wanted)
        total = int(await self._db.value(_LISTED_COUNT, pattern=pattern, viewer=viewer_id))
        window = Window.of(number, size, total)
        shown = min(window.size, total - window.offset)
        older = total - window.offset - shown
        # From the nearer end, so that the last page costs what the first does.
        order, skip = ("DESC", window.offset) if window.offset <= older else ("ASC", older)
        sql = _LISTED_IDS.format(order=order)
        ids = await self._db.column(sql, pattern=pattern, viewer=viewer_id, skip=skip, size=shown)
        return window.page(sorted(ids, reverse=True))


def _listed_as(table: Table) -> str | None:
    if not table.public or not table.is_live or (table.status is Status.LOBBY and table.is_full):
        return None
    rules, clock = table.setup.rules, table.setup.turn_seconds > 0
    return f"{table.status} {rules.variant} {rules.players} {clock:d} {bool(table.group_id):d}"


#: The columns that are worked out from a table's fields.
_DERIVED: dict[str, Callable[[Table], object]] = {
    "setup": dump_table_setup,
    "wake_at": attrgetter("wake_at"),
    "listed_as": _listed_as,
}


def _pattern(status: Status, wanted: TableFilter) -> str:
    """For GLOB, of what `_listed_as` gives."""
    seats, clock = ("?" if one is None else int(one) for one in (wanted.seats, wanted.clock))
    return f"{status} {wanted.variant or '*'} {seats} {clock} ?"


class TableRows(Queries):
    async def get(self, table_id: int) -> Table | None:
        async def load() -> Table | None:
            rows = await self._db.rows(_SELECT, table_id)
            try:
                return _table(table_id, rows) if rows else None
            except (ValueError, TypeError, KeyError, AttributeError) as error:
                raise UnreadableError(table_id) from error

        return await self._db.cached(("table", table_id), load)

    async def by_token(self, token: str) -> Table | None:
        tables = await self._list("SELECT id FROM tables WHERE token = ?", token)
        return tables[0] if tables else None

    async def by_rematch(self, rematch_id: int) -> Table | None:
        tables = await self._list("SELECT id FROM tables WHERE rematch_id = ?", rematch_id)
        return tables[0] if tables else None

    async def add(self, table: Table) -> Table:
        values = _values(table)
        [(table_id,)] = await self._db.write(
            f"INSERT INTO tables ({', '.join(values)})"
            f" VALUES ({', '.join('?' * len(values))}) RETURNING id",
            *values.values(),
        )
        table = replace(table, id=table_id)
        await self._save_seats(table, ())
        return table

    async def save(self, table: Table) -> None:
        before = await self.get(table.id)
        await self._update("tables", _values(table, before), "id = ?", table.id)
        await self._save_seats(table, before.seats if before else ())
        if before and len(table.seats) < len(before.seats):
            await note_leavers(self._db, before, table)

    async def save_turns(self, table: Table, before: Table) -> None:
        sql = "UPDATE tables SET version = ?, active_at = ?, wake_at = ? WHERE id = ?"
        await self._db.write(sql, table.version, table.active_at, table.wake_at, table.id)
        for number, seat in enumerate(table.seats, 1):
            if seat is not before.seats[number - 1]:
                await self._db.write(_SET_TURN, *_turn_of(seat), table.id, number)
        self._db.remember(("table", table.id), table)

    async def set_aside(self, table_id: int) -> None:
        sql = (
            "UPDATE tables SET status = ?, wake_at = NULL, listed_as = NULL, queue = '',"
            " removed = '' WHERE id = ?"
        )
        await self._db.write(sql, Status.BROKEN, table_id)
        self._db.forget(("table", table_id))

    async def live_ids(self) -> list[int]:
        return await self._db.column("SELECT id FROM tables WHERE wake_at IS NOT NULL")

    async def finished_ids(self) -> list[int]:
        return await self._db.column("SELECT table_id FROM results ORDER BY id")

    async def live_in_group(self, group_id: int) -> list[Table]:
        return await self._list(
            "SELECT id FROM tables WHERE group_id = ? AND wake_at IS NOT NULL ORDER BY id", group_id
        )

    async def live_of_player(self, player_id: int) -> list[Table]:
        sql = (
            "SELECT DISTINCT table_id FROM seats INDEXED BY seats_live"
            " WHERE live AND player_id = ? AND left_at IS NULL ORDER BY table_id"
        )
        # Leaving and a game's end keep the cached ids, so each is checked.
        ids = await self._db.cached(("sits at", player_id), lambda: self._db.column(sql, player_id))
        return [
            table
            for table in await self._readable(ids)
            if table.is_live and (seat := table.seat_of(player_id)) and seat.left_at is None
        ]

    async def with_queue(self, player_id: int | None = None) -> list[Table]:
        return await self._list(_WITH_QUEUE, player_id, player_id)

    async def due_ids(self, now: float) -> list[int]:
        sql = "SELECT id FROM tables WHERE wake_at <= ? ORDER BY wake_at"
        return await self._db.column(sql, now)

    async def next_wake(self) -> float | None:
        sql = "SELECT wake_at FROM tables WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT 1"
        return next(iter(await self._db.column(sql)), None)

    async def _list(self, sql: str, *parameters: object) -> list[Table]:
        return await self._readable(await self._db.column(sql, *parameters))

    async def _readable(self, table_ids: list[int]) -> list[Table]:
        tables = []
        for table_id in table_ids:
            with suppress(UnreadableError):
                tables.append(await self.get(table_id))
        return [table for table in tables if table is not None]

    async def _save_seats(self, table: Table, before: tuple[Seat, ...]) -> None:
        if len(before) > len(table.seats):
            sql = "DELETE FROM seats WHERE table_id = ? AND number > ?"
            await self._db.write(sql, table.id, len(table.seats))
        for number, seat in enumerate(table.seats, 1):
            if number > len(before):
                await self._db.write(_ADD_SEAT, table.id, number, table.is_live, *_SEAT.dump(seat))
            elif seat is not before[number - 1]:
                changed = _SEAT.changes(seat, before[number - 1])
                await self._update(
                    "seats", changed, "table_id = ? AND number = ?", table.id, number
                )
        for newcomer in {seat.player_id for seat in table.seats} - {s.player_id for s in before}:
            self._db.forget(("sits at", newcomer))
        self._db.remember(("table", table.id), table)

    async def _update(self, name: str, changed: dict[str, object], where: str, *key: int) -> None:
        """Naming a column rewrites its indexes, even if its value stays."""
        if changed:
            sql = f"UPDATE {name} SET {' = ?, '.join(changed)} = ? WHERE {where}"
            await self._db.write(sql, *changed.values(), *key)


def _values(table: Table, before: Table | None = None) -> dict[str, object]:
    """By column: all of them, or those that have changed since `before`."""
    values = _TABLE.changes(table, before)
    for name, derive in _DERIVED.items():
        value = derive(table)
        if before is None or value != derive(before):
            values[name] = value
    return values


def _table(table_id: int, rows: list[Any]) -> Table:
    setup, *values = rows[0]
    agreed = load_agreed(setup)
    seat_rows = (row[1 + len(_TABLE.names) :] for row in rows)
    # A table without seats gives one row, with no player id.
    seats = [_SEAT.load(row, agreed=agreed.get(row[0])) for row in seat_rows if row[0]]
    return _TABLE.load(values, id=table_id, setup=load_setup(setup), seats=seats)
