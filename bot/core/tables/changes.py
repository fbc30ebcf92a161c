"""Saving a table, and telling those who follow tables."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, fields
from operator import attrgetter

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records, Transaction, Watchers
from bot.core.tables.model import Seat, Status, Table
from bot.core.tables.seat import TURN_FIELDS

# The fields of a table and of a seat that moves change. A change to any other is more than a move.
_MOVES_CHANGE = ("version", "active_at", "seats", *TURN_FIELDS)
_of_table, _of_seat = (
    attrgetter(*(field.name for field in fields(kind) if field.name not in _MOVES_CHANGE))
    for kind in (Table, Seat)
)


@dataclass(frozen=True, slots=True)
class Change:
    #: None for a new table.
    before: Table | None
    after: Table
    #: Only a clock has started, which the screens already show.
    quiet: bool = False
    #: A game goes on, and the table has changed in its turns and clocks alone.
    only_moves: bool = False


TableWatcher = Callable[[Transaction, Change], Awaitable[None]]


class Changes(Watchers[Change]):
    #: May amend a table before it is saved. A watcher that did so would tell of it out of order.
    prepare: Callable[[Transaction, Table], Awaitable[Table]] | None = None

    def __init__(self) -> None:
        super().__init__()
        self._move_watchers: list[TableWatcher] = []

    def watch(self, watcher: TableWatcher, *, moves: bool = True) -> None:
        """With `moves=False` it is spared the changes that are `only_moves`, which most are."""
        super().watch(watcher)
        if moves:
            self._move_watchers.append(watcher)

    async def tell(self, tx: Transaction, notice: Change) -> None:
        for watcher in self._move_watchers if notice.only_moves else self:
            await watcher(tx, notice)

    async def add(self, tx: Transaction, table: Table) -> Table:
        table = await tx.tables.add(table)
        await self.tell(tx, Change(None, table))
        return table

    async def save(self, tx: Transaction, table: Table, *, quiet: bool = False) -> Table:
        before = await tx.tables.get(table.id)
        table = await self.prepare(tx, table) if self.prepare else table
        only_moves = before is not None and differ_by_moves(before, table)
        if before and only_moves:
            await tx.tables.save_turns(table, before)
        else:
            await tx.tables.save(table)
        await self.tell(tx, Change(before, table, quiet, only_moves))
        return table


def differ_by_moves(before: Table, after: Table) -> bool:
    return (
        after.status is Status.PLAYING
        and _of_table(before) == _of_table(after)
        and list(map(_of_seat, before.seats)) == list(map(_of_seat, after.seats))
    )


async def require_table(records: Records, table_id: int) -> Table:
    table = await records.tables.get(table_id)
    if table is None:
        raise RefusedError("table-closed")
    return table
