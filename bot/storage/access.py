"""SQL on one connection, behind a cache that only ever holds what has been committed."""

import asyncio
import sqlite3
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar, cast

import aiosqlite

from bot.core.runtime.errors import StorageError
from bot.core.tables.model import Table

VALUES = 50_000
#: Enough for results to be drawn. Older ones would make memory grow with the games played.
CLOSED_TABLES = 200
MISSING = object()

Parameters = Sequence[object] | dict[str, object]
Statement = tuple[str, Parameters]

T = TypeVar("T")


class Cache:
    def __init__(self) -> None:
        self.commits = 0
        #: Clear during a commit, when the disk may be ahead of the values.
        self.settled = asyncio.Event()
        self.settled.set()
        self._values: OrderedDict[Hashable, object] = OrderedDict()
        self._closed: OrderedDict[int, None] = OrderedDict()

    def get(self, key: Hashable) -> object:
        value = self._values.get(key, MISSING)
        if value is not MISSING:
            self._values.move_to_end(key)
        return value

    def put(self, key: Hashable, value: object) -> None:
        self._values[key] = value
        if len(self._values) > VALUES:
            self._values.popitem(last=False)
        if isinstance(value, Table) and not value.is_live:
            self._closed[value.id] = None
            if len(self._closed) > CLOSED_TABLES:
                oldest, _ = self._closed.popitem(last=False)
                for kind in ("table", "game", "screens"):
                    self.drop((kind, oldest))

    def drop(self, key: Hashable) -> None:
        self._values.pop(key, None)

    def clear(self) -> None:
        self._values.clear()
        self._closed.clear()


class Batch(NamedTuple):
    """Stands in for a statement's parameters."""

    earlier: Sequence[Statement]
    parameters: Parameters


class BatchingConnection(sqlite3.Connection):
    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if isinstance(parameters, Batch):
            for statement in parameters.earlier:
                super().execute(*statement)
            parameters = parameters.parameters
        return super().execute(sql, parameters)


@contextmanager
def as_storage_error() -> Iterator[None]:
    """A full disk, a lock or a bad file becomes `StorageError`; a broken constraint is a bug."""
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        raise StorageError(str(error)) from error


class Access:
    """Reads what has been committed. Values go by position for `?`, or by keyword for `:name`."""

    def __init__(self, connection: aiosqlite.Connection, cache: Cache) -> None:
        self._connection = connection
        self._cache = cache

    async def rows(self, sql: str, *parameters: object, **named: object) -> list[Any]:
        with as_storage_error():
            return list(await self._connection.execute_fetchall(sql, named or parameters))

    async def row(self, sql: str, *parameters: object, **named: object) -> Any:
        """The first row, or None."""
        rows = await self.rows(sql, *parameters, **named)
        return rows[0] if rows else None

    async def value(self, sql: str, *parameters: object, **named: object) -> Any:
        """The first column of the first row, or None."""
        row = await self.row(sql, *parameters, **named)
        return row[0] if row else None

    async def column(self, sql: str, *parameters: object, **named: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *parameters, **named)]

    async def cached(self, key: Hashable, load: Callable[[], Awaitable[T]]) -> T:
        value = self._cache.get(key)
        if value is MISSING:
            commits = self._cache.commits
            value = await load()
            await self._cache.settled.wait()
            # A commit during the read may have made the value old already.
            if commits == self._cache.commits:
                self._cache.put(key, value)
        return cast(T, value)

    async def write(self, sql: str, *parameters: object, **named: object) -> list[Any]:
        """Returns the rows of a RETURNING clause."""
        raise TypeError("writing needs a transaction")

    async def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        raise TypeError("writing needs a transaction")

    def remember(self, key: Hashable, value: object) -> None:
        """Say what `cached` has to give for this key after a write."""
        raise TypeError("writing needs a transaction")

    def forget_all(self) -> None:
        """For a write that changes more than can be named by keys."""
        raise TypeError("writing needs a transaction")


class Queries:
    """The base of each feature's rows."""

    def __init__(self, db: Access) -> None:
        self._db = db


class WriteAccess(Access):
    """One transaction. It begins at its first write, so one that only reads costs no commit.

    A write that returns nothing waits for the next statement, so its error comes only then.
    """

    def __init__(self, connection: aiosqlite.Connection, cache: Cache, durable: bool) -> None:
        super().__init__(connection, cache)
        self.begun = False
        self._durable = durable
        self._waiting: list[Statement] = []
        self._changed: dict[Hashable, object] = {}
        self._forgot_all = False

    async def rows(self, sql: str, *parameters: object, **named: object) -> list[Any]:
        batch, self._waiting = Batch(self._waiting, named or parameters), []
        with as_storage_error():
            return list(await self._connection.execute_fetchall(sql, batch))

    async def cached(self, key: Hashable, load: Callable[[], Awaitable[T]]) -> T:
        value = self._changed.get(key, MISSING)
        if value is MISSING and not self._forgot_all:
            value = self._cache.get(key)
        if value is MISSING:
            value = self._changed[key] = await load()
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
        self._changed[key] = value

    def forget_all(self) -> None:
        self._changed.clear()
        self._forgot_all = True

    async def commit(self) -> None:
        if self.begun:
            self._cache.settled.clear()
            try:
                await self.rows("COMMIT")
            except BaseException:
                # It may have reached the disk all the same, so trust nothing in memory.
                self._cache.clear()
                raise
            finally:
                self._cache.commits += 1
                self._cache.settled.set()
        if self._forgot_all:
            self._cache.clear()
        for key, value in self._changed.items():
            self._cache.put(key, value)

    async def rollback(self) -> None:
        if self.begun:
            with as_storage_error():
                await self._connection.rollback()

    def _begin(self) -> None:
        if not self.begun:
            self.begun = True
            # Said each time, so that no failure can leave the connection at the weaker setting.
            synchronous = "FULL" if self._durable else "NORMAL"
            self._waiting += [(f"PRAGMA synchronous = {synchronous}", ()), ("BEGIN IMMEDIATE", ())]
