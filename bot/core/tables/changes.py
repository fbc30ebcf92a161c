"""Saving a table, and telling those who follow tables."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records, Transaction
from bot.core.tables.model import Table


@dataclass(frozen=True, slots=True)
class Change:
    #: None for a new table.
    before: Table | None
    after: Table
    #: Only a clock has started, which the screens already show.
    quiet: bool = False


#: Runs inside the transaction of the change, and announces through `after_commit`.
Watcher = Callable[[Transaction, Change], Awaitable[None]]


class Changes:
    def __init__(self) -> None:
        self._watchers: list[Watcher] = []

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    async def add(self, tx: Transaction, table: Table) -> Table:
        table = await tx.tables.add(table)
        await self._tell(tx, Change(None, table))
        return table

    async def save(self, tx: Transaction, table: Table, *, quiet: bool = False) -> Table:
        before = await tx.tables.get(table.id)
        await tx.tables.save(table)
        await self._tell(tx, Change(before, table, quiet))
        return table

    async def _tell(self, tx: Transaction, change: Change) -> None:
        for watcher in self._watchers:
            await watcher(tx, change)


async def require_table(records: Records, table_id: int) -> Table:
    table = await records.tables.get(table_id)
    if table is None:
        raise RefusedError("table-closed")
    return table
