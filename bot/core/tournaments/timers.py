"""When to look at what next. Timers only index stored deadlines, so a restart sets them anew."""

from collections.abc import Awaitable, Callable

from bot.core.runtime.scheduler import FAULT_RETRY_SECONDS, succeeds
from bot.core.service import Service
from bot.core.store import Transaction


class Timers:
    """Calls `attend` with each id whose time has come, in a transaction of its own."""

    def __init__(
        self, service: Service, attend: Callable[[Transaction, int], Awaitable[None]]
    ) -> None:
        self._service = service
        self._handle = attend
        self._times: dict[int, float] = {}

    def set(self, key: int, time: float | None = None) -> None:
        """At once, if no time is given. An earlier timer stays."""
        time = self._service.clock.now() if time is None else time
        self._times[key] = min(time, self._times.get(key, time))
        self._service.scheduler.wake_by(time)

    def set_on_commit(self, tx: Transaction, key: int, time: float | None = None) -> None:
        tx.after_commit(lambda: self.set(key, time))

    async def run_due(self) -> float | None:
        # A `StorageError` loses no timer: after one, the scheduler resumes every job.
        clock = self._service.clock
        for key in [key for key, time in self._times.items() if time <= clock.now()]:
            self._times.pop(key, None)
            if not await succeeds(self._fire(key), f"timer {key}"):
                self.set(key, clock.now() + FAULT_RETRY_SECONDS)
        return min(self._times.values(), default=None)

    async def _fire(self, key: int) -> None:
        async with self._service.store.transaction() as tx:
            await self._handle(tx, key)
