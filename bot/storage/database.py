"""The database: one connection that writes, one transaction at a time, and one that reads."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from functools import cached_property
from pathlib import Path

import aiosqlite

from bot.core.runtime.errors import FatalError
from bot.core.store import WriteCounts
from bot.storage.access import Access, BatchingConnection, Cache
from bot.storage.accounts import AccountRows
from bot.storage.announcements import AnnouncementRows
from bot.storage.boards import BoardRows
from bot.storage.chat_state import ChatRows, InboxRows, OutboxRows, ScreenRows
from bot.storage.commits import WriteAccess
from bot.storage.friends import FriendRows
from bot.storage.groups import ClutterRows, GroupRows, PostRows, SubscriptionRows
from bot.storage.history import HistoryRows
from bot.storage.lessons import LessonRows
from bot.storage.matchmaking import AlertRows, CrowdRows, TicketRows
from bot.storage.moderation import LookupRows, ReportRows, SanctionRows
from bot.storage.play import GameRows, ResultRows
from bot.storage.players import PlayerRows, SessionRows
from bot.storage.pruning import prune
from bot.storage.puzzles import PuzzleRows
from bot.storage.ratings import GroupScoreRows, RatingRows
from bot.storage.schema import checked_version, migrate, migrations, require_sqlite
from bot.storage.social import BlockRows, InvitationRows
from bot.storage.tables import PublicTableRows, TableRows
from bot.storage.tournaments import TournamentRows
from bot.storage.write_queue import BUSY_MILLISECONDS, WriteQueue


class OnlineRows:
    def __init__(self, db: Access) -> None:
        self.tickets = TicketRows(db)
        self.alerts = AlertRows(db)
        self.crowd = CrowdRows(db)
        self.blocks = BlockRows(db)
        self.friends = FriendRows(db)
        self.invitations = InvitationRows(db)
        self.public_tables = PublicTableRows(db)
        self.ratings = RatingRows(db)
        self.group_scores = GroupScoreRows(db)
        self.history = HistoryRows(db)
        self.accounts = AccountRows(db)
        self.announcements = AnnouncementRows(db)
        self.reports = ReportRows(db)
        self.sanctions = SanctionRows(db)
        self.lookup = LookupRows(db)
        self.subscriptions = SubscriptionRows(db)
        self.clutter = ClutterRows(db)
        self.puzzles = PuzzleRows(db)
        self.boards = BoardRows(db)
        self.posts = PostRows(db)
        self.lessons = LessonRows(db)


class Rows:
    """Everything that is stored, through one `Access`."""

    def __init__(self, access: Access) -> None:
        self.access = access
        self.players = PlayerRows(access)
        self.groups = GroupRows(access)
        self.tables = TableRows(access)
        self.games = GameRows(access)
        self.results = ResultRows(access)
        self.chats = ChatRows(access)
        self.screens = ScreenRows(access)
        self.outbox = OutboxRows(access)
        self.inbox = InboxRows(access)
        self.visitors = SessionRows(access)

    # Each of these has many parts, and a move needs none of them.
    @cached_property
    def online(self) -> OnlineRows:
        return OnlineRows(self.access)

    @cached_property
    def tournaments(self) -> TournamentRows:
        return TournamentRows(self.access)


class WritableRows(Rows):
    def __init__(self, access: WriteAccess) -> None:
        super().__init__(access)
        self.announcements = access.announcements

    def after_commit(self, action: Callable[[], object]) -> None:
        self.announcements.append(action)


class _Turn:
    """One transaction, from the wait for its turn to its commit."""

    def __init__(self, queue: WriteQueue, durable: bool, urgent: bool) -> None:
        self._queue, self._durable, self._urgent = queue, durable, urgent

    async def __aenter__(self) -> WritableRows:
        self._access = await self._queue.begin(self._durable, self._urgent)
        return WritableRows(self._access)

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        await self._queue.end(self._access, error)


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        cache = Cache()
        self._queue = WriteQueue(writer, cache)
        self.read = Rows(Access(reader, cache))

    @property
    def counts(self) -> WriteCounts:
        return self._queue.counts

    @property
    def failures(self) -> int:
        return self.counts.failures

    @property
    def queued(self) -> int:
        return self._queue.queued

    @property
    def delay(self) -> float:
        return self._queue.delay

    def transaction(
        self, *, durable: bool = True, urgent: bool = False
    ) -> AbstractAsyncContextManager[WritableRows]:
        return _Turn(self._queue, durable, urgent)

    async def probe(self) -> None:
        async with self.transaction(urgent=True) as tx:
            await tx.access.write(
                "INSERT INTO probe VALUES (1, 1) ON CONFLICT DO UPDATE SET count = count + 1"
            )

    async def prune(self, now: float) -> None:
        async with self.transaction() as tx:
            await prune(tx.access, now)

    async def drain(self) -> None:
        """A commit goes on when those who waited for it are cancelled."""
        await self._queue.drain()


@asynccontextmanager
async def open_database(path: Path, *, read_only: bool = False) -> AsyncIterator[Database]:
    """Open, and unless `read_only` create or migrate, the database. Raises `FatalError`."""
    require_sqlite()
    async with AsyncExitStack() as stack:
        try:
            if read_only:
                reader = writer = await stack.enter_async_context(connect_existing(path))
                if await checked_version(reader, str(path)) < len(migrations()):
                    raise FatalError(
                        f"{path} is from an older release. Start the bot once to upgrade it."
                    )
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                # A connect that fails leaves aiosqlite's thread to report into a closed loop.
                sqlite3.connect(path).close()
                writer = await stack.enter_async_context(_connect(path, "rwc"))
                writer.text_factory = _decode
                version = await checked_version(writer, str(path))
                await writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
                )
                # An erased name must not linger in the file's free space.
                await writer.execute_fetchall("PRAGMA secure_delete = ON")
                await migrate(writer, version)
                # Otherwise the savepoints' journal can spill to a file, which slows each of them.
                await writer.execute_fetchall("PRAGMA temp_store = MEMORY")
                reader = await stack.enter_async_context(connect_existing(path))
        except (OSError, sqlite3.Error) as error:
            raise FatalError(f"Cannot open the database {path}: {error}.") from error
        database = Database(writer, reader)
        stack.push_async_callback(database.drain)
        yield database


@asynccontextmanager
async def connect_existing(path: Path, mode: str = "rw") -> AsyncIterator[aiosqlite.Connection]:
    """A connection that cannot change the database, and never creates it."""
    if not await asyncio.to_thread(path.is_file):
        raise FatalError(f"There is no database at {path}. Set DATABASE_PATH to the bot's file.")
    async with _connect(path, mode) as connection:
        connection.text_factory = _decode
        await connection.execute_fetchall("PRAGMA query_only = ON")
        yield connection


def connect_untouched(path: Path) -> AbstractAsyncContextManager[aiosqlite.Connection]:
    """Like `connect_existing`, and it also leaves the files as it found them."""
    # On closing, "rw" would fold a killed bot's log into the file, and "ro" leave a new log behind.
    return connect_existing(path, "ro" if Path(f"{os.path.realpath(path)}-wal").exists() else "rw")


def _decode(raw: bytes) -> str:
    # A damaged byte must make one table unreadable, not the whole database.
    return raw.decode(errors="replace")


def _connect(path: Path, mode: str) -> aiosqlite.Connection:
    return aiosqlite.connect(
        f"{path.absolute().as_uri()}?mode={mode}",
        uri=True,
        factory=BatchingConnection,
        isolation_level=None,
        timeout=BUSY_MILLISECONDS / 1000,
    )
