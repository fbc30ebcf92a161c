"""The one source of time, so that tests can move it."""

import asyncio
import time
from contextlib import suppress
from typing import Protocol

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the Unix epoch."""

    async def wait(self, seconds: float, wake: asyncio.Event | None = None) -> None:
        """Return after `seconds`, or as soon as `wake` is set."""


class SystemClock:
    def now(self) -> float:
        return time.time()

    async def wait(self, seconds: float, wake: asyncio.Event | None = None) -> None:
        if wake is None:
            await asyncio.sleep(seconds)
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await wake.wait()


class SteadyClock(SystemClock):
    """For rates and back-offs: it does not jump when the system's time is set."""

    def now(self) -> float:
        return time.monotonic()
