"""How many two-seat tables one bot carries within Telegram's limits: the real pacing in simulated
time, with calls that only take their time."""

import asyncio
import math
import selectors
from collections.abc import Awaitable, Callable
from random import Random

from aiogram import Bot

from benchmarks.taps import p95
from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.jobs import ChatQueue, Job
from bot.chat.delivery.pacing import Priority
from bot.core.runtime.clock import SystemClock

SECONDS = 300
WARM_UP = 30
CALL_SECONDS = 0.1
LATE = 2
#: The share of moves that take a second tap, and so one more edit.
TWO_TAPS = 0.2


class _TimeSkippingSelector(selectors.DefaultSelector):
    """Skips the time that the loop would sleep."""

    now = 0.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        self.now += max(timeout or 0, 1e-6)
        return []


class _SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._skipper = _TimeSkippingSelector()
        super().__init__(self._skipper)

    def time(self) -> float:
        return self._skipper.now


class _LoopClock(SystemClock):
    def now(self) -> float:
        return asyncio.get_running_loop().time()


def _call(done: asyncio.Event) -> Callable[[ChatQueue], Awaitable[None]]:
    async def run(queue: ChatQueue) -> None:
        queue.called = True
        await asyncio.sleep(CALL_SECONDS)
        done.set()

    return run


async def _lateness(tables: int, think: float, in_groups: bool) -> float:
    """The 95th percentile of the time from a move to the hand of the next player."""
    clock, random, waits = _LoopClock(), Random(1), []
    queues = ChatQueues(Bot("1:unused"), clock, pacing=True)

    def mark(chat: int, priority: Priority) -> asyncio.Event:
        queues.put(chat, "screen", Job(_call(done := asyncio.Event()), priority))
        return done

    async def play(table: int) -> None:
        mover, other = 2 * table, 2 * table + 1
        while clock.now() < SECONDS:
            await asyncio.sleep(random.lognormvariate(math.log(think) - 0.125, 0.5))
            if random.random() < TWO_TAPS:
                await mark(mover, Priority.TURN).wait()
            began = clock.now()
            mark(mover, Priority.WATCHING)
            if in_groups:
                mark(-table, Priority.WATCHING)
            await mark(other, Priority.TURN).wait()
            if began > WARM_UP:
                waits.append(clock.now() - began)
            mover, other = other, mover

    queues.start()
    await asyncio.gather(*map(play, range(1, tables + 1)))
    await queues.stop(0)
    return p95(waits)


def capacity(think: float, in_groups: bool) -> int:
    """To the nearest five tables."""
    fits, too_many = 5, 645
    while too_many - fits > 5:
        tables = (fits + too_many) // 2
        with asyncio.Runner(loop_factory=_SimulatedLoop) as runner:
            late = runner.run(_lateness(tables, think, in_groups)) > LATE
        fits, too_many = (fits, tables) if late else (tables, too_many)
    return fits


def main() -> None:
    for think in (3, 5, 10):
        private, groups = capacity(think, in_groups=False), capacity(think, in_groups=True)
        print(f"Tables at {think} s a move: {private} in private, {groups} in groups", flush=True)


if __name__ == "__main__":
    main()
