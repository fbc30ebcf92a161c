"""Saving a table, and telling those who follow tables."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records, Transaction, Watchers
from bot.core.tables.model import Table


@dataclass(frozen=True, slots=True)
class Change:
    #: None for a new table.
    before: Table | None
    after: Table
    #: Only a clock has started, which the screens already show.
    quiet: bool = False


class Changes(Watchers[Change]):
    #: May amend a table before it is saved. A watcher that did so would tell of it out of order.
    prepare: Callable[[Transaction, Table], Awaitable[Table]] | None = None

    async def add(self, tx: Transaction, table: Table) -> Table:
        table = await tx.tables.add(table)
        await self.tell(tx, Change(None, table))
        return table

    async def save(self, tx: Transaction, table: Table, *, quiet: bool = False) -> Table:
        before = await tx.tables.get(table.id)
        table = await self.prepare(tx, table) if self.prepare else table
        await tx.tables.save(table)
        await self.tell(tx, Change(before, table, quiet))
        return table


async def require_table(records: Records, table_id: int) -> Table:
    table = await records.tables.get(table_id)
    if table is None:
        raise RefusedError("table-closed")
    return table
