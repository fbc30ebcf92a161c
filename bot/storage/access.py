"""SQL on one connection, behind a cache that only ever holds what has been committed."""

import asyncio
import sqlite3
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Container, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar, cast

import aiosqlite

from bot.core.runtime.errors import StorageError
from bot.core.tables.model import Table

#: Ten thousand players at their tables need some 70,000.
VALUES = 100_000
#: Enough for results to be drawn and rated. More would make memory grow with the games played.
CLOSED_TABLES = 1000
MISSING = object()

Parameters = Sequence[object] | dict[str, object]
Statement = tuple[str, Parameters]
Step = Statement | Callable[[sqlite3.Connection], None]

T = TypeVar("T")


class Cache:
    def __init__(self) -> None:
        self.commits = 0
        #: Clear during a commit, when the disk may be ahead of the values.
        self.settled = asyncio.Event()
        self.settled.set()
        self._values: OrderedDict[Hashable, object] = OrderedDict()
        self._closed: OrderedDict[int, None] = OrderedDict()
        #: The keys that the commit under way changes. None stands for all.
        self._changing: Container[Hashable] | None = ()
        #: How often values were dropped, which may have been newer than one that is being read.
        self._drops = 0

    def get(self, key: Hashable) -> object:
        return self._values.get(key, MISSING)

    def put(self, key: Hashable, value: object) -> None:
        self._values[key] = value
        if len(self._values) > VALUES:
            # The oldest, used or not: a rare reload costs less than noting every use.
            self._values.popitem(last=False)
        if isinstance(value, Table) and not value.is_live:
            self._closed[value.id] = None
            if len(self._closed) > CLOSED_TABLES:
                oldest, _ = self._closed.popitem(last=False)
                for kind in ("table", "game", "result", "rated", "screens"):
                    self.drop((kind, oldest))

    async def fill(self, key: Hashable, load: Callable[[], Awaitable[object]]) -> object:
        """Read a value that is missing. It waits only for a commit that changes this very key."""
        drops = self._drops
        value = await load()
        if self._changing is None or key in self._changing:
            await self.settled.wait()
        if (committed := self.get(key)) is not MISSING:
            return committed
        if drops == self._drops:
            self.put(key, value)
        return value

    @contextmanager
    def committing(self, keys: Container[Hashable] | None) -> Iterator[None]:
        self._changing = keys
        self.settled.clear()
        try:
            yield
        except BaseException:
            # It may have reached the disk all the same, so trust nothing in memory.
            self.clear()
            raise
        finally:
            self._changing = ()
            self.commits += 1
            self.settled.set()

    def drop(self, key: Hashable) -> None:
        self._drops += 1
        self._values.pop(key, None)

    def clear(self) -> None:
        self._drops += 1
        self._values.clear()
        self._closed.clear()


class Batch(NamedTuple):
    """Stands in for a statement's parameters, to bring more work to the database's thread."""

    earlier: Sequence[Step]
    parameters: Parameters


class BatchingConnection(sqlite3.Connection):
    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = self.cursor()
        if isinstance(parameters, Batch):
            for step in parameters.earlier:
                if callable(step):
                    step(self)
                else:
                    cursor.execute(*step)
            parameters = parameters.parameters
        return cursor.execute(sql, parameters)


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
            value = await self._cache.fill(key, load)
        return cast(T, value)

    async def write(self, sql: str, *parameters: object, **named: object) -> list[Any]:
        """Returns the rows of a RETURNING clause."""
        raise TypeError("writing needs a transaction")

    async def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        raise TypeError("writing needs a transaction")

    def remember(self, key: Hashable, value: object) -> None:
        """Say what `cached` has to give for this key after a write."""
        raise TypeError("writing needs a transaction")

    def forget(self, key: Hashable) -> None:
        """Have `cached` load this key anew after a write."""
        raise TypeError("writing needs a transaction")

    def forget_all(self) -> None:
        """For a rare write that cannot name its keys. Every table then has to be read anew."""
        raise TypeError("writing needs a transaction")


class Queries:
    """The base of each feature's rows."""

    def __init__(self, db: Access) -> None:
        self._db = db
