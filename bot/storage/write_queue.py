"""Transactions take turns, and those that queue behind one another share a commit."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from typing import NamedTuple

import aiosqlite
import structlog

from bot.core.runtime.errors import StorageError
from bot.core.store import WriteCounts
from bot.storage.access import Cache, as_storage_error
from bot.storage.commits import CommitGroup, WriteAccess

log = structlog.get_logger()

BUSY_MILLISECONDS = 2000
#: Once the database has failed, everyone in the queue must not wait for it in turn.
BUSY_MILLISECONDS_WHILE_FAILING = 50
#: Only a saturated server fills a group. A larger one would keep its first move waiting longer.
GROUP_SIZE = 256


class _Waiter(NamedTuple):
    turn: asyncio.Future[None]
    since: float


class WriteQueue:
    """A group is committed as soon as nobody else is queued, so a lone move waits for nobody."""

    def __init__(self, connection: aiosqlite.Connection, cache: Cache) -> None:
        self.counts = WriteCounts()
        self._connection = connection
        self._group = CommitGroup(connection, cache)
        self._queued: deque[_Waiter] = deque()
        self._urgent: deque[_Waiter] = deque()
        #: Whether a transaction or a commit has the turn.
        self._busy = False
        #: Each gets what the commit has failed with, or None.
        self._ended: list[asyncio.Future[Exception | None]] = []
        self._has_urgent = False
        self._committing: asyncio.Task[None] | None = None
        self._trouble: StorageError | None = None
        self._failing = False

    @property
    def queued(self) -> int:
        return len(self._queued)

    @property
    def delay(self) -> float:
        return time.monotonic() - self._queued[0].since if self._queued else 0

    async def begin(self, durable: bool, urgent: bool) -> WriteAccess:
        """Wait for the turn, which `end` gives up."""
        if self._busy:
            turn = asyncio.get_running_loop().create_future()
            (self._urgent if urgent else self._queued).append(_Waiter(turn, time.monotonic()))
            try:
                await turn
            except asyncio.CancelledError:
                if not turn.cancelled():
                    self._pass_turn()
                raise
        self._busy = True
        self._has_urgent |= urgent
        return WriteAccess(self._group, durable)

    async def end(self, access: WriteAccess, error: BaseException | None) -> None:
        """Returns once the group is on disk. A refusal waits too: it may rest on a neighbour."""
        if error is None:
            access.finish()
        else:
            access.abandon()
        if isinstance(error, StorageError):
            self._trouble = error
        outcome: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self._ended.append(outcome)
        self._pass_turn()
        if error is not None and not isinstance(error, Exception):
            return
        lost = await outcome
        if not (access.begun or access.has_read):
            # It only wanted the turn, so nothing of it rests on the group.
            return
        if not isinstance(error, StorageError) and (failure := access.error or lost):
            # One exception for all would collect every neighbour's traceback.
            raise StorageError(str(failure)) if isinstance(failure, StorageError) else failure

    async def drain(self) -> None:
        while self._committing and not self._committing.done():
            await asyncio.wait([self._committing])

    def _pass_turn(self) -> None:
        if not self._group.writes and not self._trouble:
            self._group.publish()
            self._next_group(None)
        group = self._group
        has_room = group.is_open and not self._trouble and len(self._ended) < GROUP_SIZE
        while has_room and (self._urgent or (self._queued and not self._has_urgent)):
            turn = (self._urgent or self._queued).popleft().turn
            if not turn.cancelled():
                turn.set_result(None)
                return
        if self._ended:
            self._committing = asyncio.create_task(self._commit(group))
        else:
            self._busy = False

    async def _commit(self, group: CommitGroup) -> None:
        lost = None
        try:
            await group.commit()
        except Exception as error:
            lost = error
        written = [one for one in group.finished if one.begun and not (lost or one.error)]
        self.counts.transactions += len(written)
        self.counts.commits += bool(written)
        errors = [self._trouble, lost, *(one.error for one in group.finished)]
        trouble = next((error for error in errors if isinstance(error, StorageError)), None)
        self.counts.failures += trouble is not None
        if trouble or written:
            await self._set_failing(trouble)
        self._next_group(lost)
        self._pass_turn()

    def _next_group(self, lost: Exception | None) -> None:
        group, ended = self._group, self._ended
        self._group, self._ended = CommitGroup(self._connection, group.cache), []
        self._trouble, self._has_urgent = None, False
        for kept in (one for one in group.release() if not (lost or one.error)):
            for announce in kept.announcements:
                try:
                    announce()
                except Exception:
                    log.exception("announcement failed")
        for outcome in ended:
            if not outcome.cancelled():
                outcome.set_result(lost)

    async def _set_failing(self, trouble: StorageError | None) -> None:
        if self._failing == (trouble is not None):
            return
        self._failing = trouble is not None
        if self._failing:
            log.error("database cannot be written; moves are refused", reason=str(trouble))
        else:
            log.info("database works again")
        wait = BUSY_MILLISECONDS_WHILE_FAILING if self._failing else BUSY_MILLISECONDS
        with suppress(StorageError), as_storage_error():
            await self._connection.execute_fetchall(f"PRAGMA busy_timeout = {wait}")
