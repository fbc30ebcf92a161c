"""A clock that only tests move."""

import asyncio


class TestClock:
    __test__ = False

    def __init__(self, time=1_800_000_000.0):
        self.time = time
        self._moved = asyncio.Event()

    def now(self):
        return self.time

    def advance(self, seconds):
        self.time += seconds
        self._moved.set()
        self._moved = asyncio.Event()

    async def wait(self, seconds, wake=None):
        until = self.time + seconds
        await asyncio.sleep(0)
        while self.time < until and not (wake and wake.is_set()):
            waits = [asyncio.create_task(event.wait()) for event in (self._moved, wake) if event]
            try:
                await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in waits:
                    task.cancel()
