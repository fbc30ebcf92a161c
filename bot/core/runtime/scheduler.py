"""The one loop that turns stored deadlines into action."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from typing import Protocol

import structlog

from bot.core.runtime.clock import MINUTE, Clock
from bot.core.runtime.errors import StorageError
from bot.core.store import Store

log = structlog.get_logger()

RETRY_SECONDS = 1
PRUNE_SECONDS = 10 * MINUTE
#: A shorter outage of the intake costs players too little to start the clocks again.
OUTAGE_SECONDS = 3

FAULT_RETRY_SECONDS = 10


class ScheduledJob(Protocol):
    """Something with deadlines in the database. A subclass may leave out either step."""

    async def resume(self) -> None:
        """Make up for a time in which players could not act: downtime or an outage."""
        return

    async def run_due(self) -> float | None:
        """Do what is due, and return when the next thing is."""
        return None


class Scheduler:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        #: Asks Telegram, and tells `hearing`: an outage that makes no error shows only late.
        self.check_hearing: Callable[[], Awaitable[None]] | None = None
        self._jobs: list[ScheduledJob] = []
        self._jobs_in_outage: list[ScheduledJob] = []
        self._wake = asyncio.Event()
        self._next = math.inf
        self._pruned_at = -math.inf
        self._outage_since: float | None = None
        self._must_resume = True
        self._failures = store.failures

    def add(self, agenda: ScheduledJob, *, in_outage: bool = False) -> None:
        """With `in_outage` it runs also while moves from the chat do not reach us."""
        self._jobs.append(agenda)
        if in_outage:
            self._jobs_in_outage.append(agenda)

    def wake_by(self, time: float | None) -> None:
        """Say that a deadline has been committed."""
        if time is not None and time < self._next:
            self._wake.set()

    def hearing(self, works: bool, *, late: bool = False) -> None:
        """Say whether players' moves in the chat reach us. Their deadlines wait while not.

        An outage that is noticed `late` may have lasted long, however soon it ends.
        """
        if not works:
            self._outage_since = -math.inf if late else self._outage_since or self._clock.now()
        elif self._outage_since is not None:
            self._must_resume |= self._clock.now() - self._outage_since > OUTAGE_SECONDS
            self._outage_since = None
            self._wake.set()

    async def hears(self) -> bool:
        """Whether a deadline in the chat may pass now."""
        if self._outage_since is None and self.check_hearing is not None:
            await self.check_hearing()
        return self._outage_since is None and not self._must_resume

    async def run(self) -> None:
        while True:
            self._wake.clear()
            self._next = math.inf
            try:
                self._next = await self.tick()
            except Exception as error:
                if not isinstance(error, StorageError):
                    log.exception("scheduler failed")
                self._next = self._clock.now() + RETRY_SECONDS
            await self._clock.wait(max(0, self._next - self._clock.now()), self._wake)

    async def tick(self) -> float:
        """Do all that is due now, and return when to look again."""
        if self._failures != self._store.failures:
            # Moves were refused, so nobody may lose on time for it.
            self._failures, self._must_resume = self._store.failures, True
        if self._must_resume:
            for job in self._jobs:
                await succeeds(job.resume(), type(job).__name__)
            self._must_resume = False
        if self._clock.now() >= self._pruned_at + PRUNE_SECONDS:
            await self._store.prune(self._clock.now())
            self._pruned_at = self._clock.now()
        times: list[float | None] = [self._pruned_at + PRUNE_SECONDS]
        for job in self._jobs:
            runs = self._outage_since is None or job in self._jobs_in_outage
            if runs and not await succeeds(_run_due(job, times), type(job).__name__):
                times.append(self._clock.now() + FAULT_RETRY_SECONDS)
        return min(time for time in times if time is not None)


async def _run_due(job: ScheduledJob, times: list[float | None]) -> None:
    times.append(await job.run_due())


async def succeeds(step: Awaitable[object], name: str) -> bool:
    """A fault is logged. Only `StorageError`, which concerns everyone, is raised."""
    try:
        await step
    except StorageError:
        raise
    except Exception:
        log.exception("step failed", step=name)
        return False
    return True
