"""When to look at what next. Alarms only index stored deadlines, so a restart sets them anew."""

from collections.abc import Awaitable, Callable

import structlog

from bot.core.runtime.errors import StorageError
from bot.core.runtime.scheduler import FAULT_RETRY_SECONDS, RETRY_SECONDS
from bot.core.service import Service
from bot.core.store import Transaction

log = structlog.get_logger()


class Timers:
    """Calls `attend` with each id whose time has come, in a transaction of its own."""

    def __init__(
        self, service: Service, attend: Callable[[Transaction, int], Awaitable[None]]
    ) -> None:
        self._service = service
        self._attend = attend
        self._times: dict[int, float] = {}

    def set(self, key: int, time: float | None = None) -> None:
        """At once, if no time is given. An earlier alarm stays."""
        time = self._service.clock.now() if time is None else time
        self._times[key] = min(time, self._times.get(key, time))
        self._service.scheduler.wake_by(time)

    def set_on_commit(self, tx: Transaction, key: int, time: float | None = None) -> None:
        tx.after_commit(lambda: self.set(key, time))

    async def run_due(self) -> float | None:
        clock = self._service.clock
        now = clock.now()
        for key in [key for key, time in self._times.items() if time <= now]:
            if self._times.pop(key, None) is None:
                continue
            try:
                async with self._service.store.transaction() as tx:
                    await self._attend(tx, key)
            except StorageError:
                self.set(key, clock.now() + RETRY_SECONDS)
                raise
            except Exception:
                # One tournament's fault must not hold up the others.
                log.exception("tournament step failed", key=key)
                self.set(key, clock.now() + FAULT_RETRY_SECONDS)
        return min(self._times.values(), default=None)
