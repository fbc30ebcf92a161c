"""Transactions that share one trip to the database's thread, and one wait for the disk.

Each is a savepoint in one transaction of SQLite's, so one that fails undoes no neighbour. The
methods that take a `sqlite3.Connection` run on the database's thread.
"""

import sqlite3
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

import aiosqlite

from bot.storage.access import MISSING, Access, Batch, Cache, Statement, Step, as_storage_error

T = TypeVar("T")
_Action = Callable[[sqlite3.Connection], None]


class WriteAccess(Access):
    """One transaction. It begins at its first write, so one that only reads costs no commit.

    A write that returns nothing waits for the next statement, so its error comes only then.
    """

    def __init__(self, group: "CommitGroup", durable: bool) -> None:
        super().__init__(group.connection, group.cache)
        self.begun = self.has_read = False
        self.changed: dict[Hashable, object] = {}
        self.forgot_all = False
        self.announcements: list[Callable[[], object]] = []
        #: Whether its last statements have been run, and if so, why they failed.
        self.written = False
        self.error: Exception | None = None
        self._group = group
        # At once: even its first read can begin the group's transaction, and fix the setting.
        group.durable |= durable
        self._waiting: list[Step] = []
        self._has_savepoint = False

    async def rows(self, sql: str, *parameters: object, **named: object) -> list[Any]:
        self.has_read = True
        earlier, self._waiting = self._waiting, []
        return await self._group.run(earlier, (sql, named or parameters))

    async def cached(self, key: Hashable, load: Callable[[], Awaitable[T]]) -> T:
        self.has_read = True
        value = self.changed.get(key, MISSING)
        if key not in self.changed and not self.forgot_all:
            neighbour = self._group.last_to_change.get(key)
            value = await self._left_by(neighbour, key) if neighbour else self._cache.get(key)
        if value is MISSING:
            value = self.changed[key] = await load()
        return cast(T, value)

    async def write(self, sql: str, *parameters: object, **named: object) -> list[Any]:
        self._begin()
        if "RETURNING" in sql:
            return await self.rows(sql, *parameters, **named)
        self._waiting.append((sql, named or parameters))
        return []

    async def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        for row in rows:
            self._begin()
            self._waiting.append((sql, row))

    def remember(self, key: Hashable, value: object) -> None:
        self.changed[key] = value

    def forget(self, key: Hashable) -> None:
        self.changed[key] = MISSING

    def forget_all(self) -> None:
        self.changed.clear()
        self.forgot_all = True

    def finish(self) -> None:
        """Leave the changes to the group's commit."""
        self.written = not self.begun
        self._group.add(self, self._write_rest if self.begun else None)

    def abandon(self) -> None:
        if self.begun:
            self._group.add(None, self._undo)

    async def _left_by(self, neighbour: "WriteAccess", key: Hashable) -> object:
        if not neighbour.written:
            # Its statements may yet fail, and nothing must be built on them before that is known.
            await self.rows("SELECT 1")
        return MISSING if neighbour.error else neighbour.changed[key]

    def _begin(self) -> None:
        if not self.begun:
            self.begun = True
            self._group.writes = True
            self._waiting.append(self._set_savepoint)

    def _set_savepoint(self, connection: sqlite3.Connection) -> None:
        connection.execute("SAVEPOINT one")
        self._has_savepoint = True

    def _write_rest(self, connection: sqlite3.Connection) -> None:
        waiting, self._waiting = self._waiting, []
        try:
            with as_storage_error():
                connection.execute("RELEASE one", Batch(waiting, ()))
        except Exception as error:
            if not connection.in_transaction:
                raise
            self.error = error
            self._undo(connection)
        self.written = True

    def _undo(self, connection: sqlite3.Connection) -> None:
        if self._has_savepoint:
            connection.execute("ROLLBACK TO one")
            connection.execute("RELEASE one")


class CommitGroup:
    """Its transactions run one after another, and each sees what the earlier ones have left."""

    def __init__(self, connection: aiosqlite.Connection, cache: Cache) -> None:
        self.connection = connection
        self.cache = cache
        self.finished: list[WriteAccess] = []
        self.last_to_change: dict[Hashable, WriteAccess] = {}
        #: Whether any of its transactions has written, and whether any has to reach the disk.
        self.writes = self.durable = False
        self._actions: list[_Action] = []
        self._forgot_all = False
        self._begun = False
        self._failure: Exception | None = None

    @property
    def is_open(self) -> bool:
        """Whether any other transaction could follow. SQLite fixes durability at the start."""
        return not (self._forgot_all or self._failure or (self._begun and not self.durable))

    def add(self, finished: WriteAccess | None, action: _Action | None) -> None:
        if action:
            self._actions.append(action)
        if finished:
            self.finished.append(finished)
            self.last_to_change.update(dict.fromkeys(finished.changed, finished))
            self._forgot_all |= finished.forgot_all

    async def run(self, earlier: list[Step], statement: Statement) -> list[Any]:
        """One trip: what the group has waiting, then `earlier`, then the statement."""
        if self.writes:
            actions, self._actions = self._actions, []
            earlier = [partial(self._catch_up, actions, begin=not self._begun), *earlier]
            self._begun = True
        sql, parameters = statement
        with as_storage_error():
            return list(await self.connection.execute_fetchall(sql, Batch(earlier, parameters)))

    async def commit(self) -> None:
        """If it raises, nothing is kept. Else those transactions are that have no `error`."""
        if not any(one.begun for one in self.finished):
            await self.roll_back()
        else:
            try:
                with self.cache.committing(None if self._forgot_all else self.last_to_change):
                    await self.run([], ("COMMIT", ()))
            except BaseException:
                await self.roll_back()
                raise
        self.publish()

    def publish(self) -> None:
        for one in self.finished:
            if one.error is None:
                if one.forgot_all:
                    self.cache.clear()
                for key, value in one.changed.items():
                    if value is MISSING:
                        self.cache.drop(key)
                    else:
                        self.cache.put(key, value)

    def release(self) -> list[WriteAccess]:
        """Empty the group and return its transactions. They refer back to it, in a cycle."""
        finished, self.finished, self.last_to_change = self.finished, [], {}
        return finished

    async def roll_back(self) -> None:
        if self._begun:
            with as_storage_error():
                await self.connection.rollback()

    def _catch_up(
        self, actions: list[_Action], connection: sqlite3.Connection, *, begin: bool
    ) -> None:
        if self._failure:
            raise self._failure
        try:
            if begin:
                # Said each time, so that no failure can leave the weaker setting behind.
                connection.execute(f"PRAGMA synchronous = {'FULL' if self.durable else 'NORMAL'}")
                connection.execute("BEGIN IMMEDIATE")
            elif not connection.in_transaction:
                # A full disk can make SQLite do so. What followed would commit by itself.
                raise sqlite3.OperationalError("the transaction was rolled back")
            for action in actions:
                action(connection)
        except Exception as error:
            self._failure = error
            raise
