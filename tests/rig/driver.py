"""What every driver does: run the service on real SQLite, with a clock that the test moves."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing

from bot.core.service import Service
from bot.core.tournaments.schedule import parse_schedule
from bot.core.tournaments.service import Tournaments
from bot.storage import open_database
from tests.rig.clock import TestClock
from tests.rig.reuse import create_database, shared_workers

PATIENCE = 120


class Driver:
    """Runs inside `async with`. A subclass adds its interface in `_open`."""

    def __init__(self, database, random, clock=None, schedule="off"):
        self.database = database
        self.random = random
        self.clock = clock or TestClock()
        #: Of the public tournaments. It is read at each start.
        self.schedule = schedule
        self._running = AsyncExitStack()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        await create_database(self.database)
        await self._open(self._running)
        self.store, self.read = self.service.store, self.service.store.read
        self._running.enter_context(shared_workers(self.service.workers))

    async def stop(self):
        await self._running.aclose()

    async def restart(self, downtime=0):
        await self.stop()
        self.clock.advance(downtime)
        await self.start()

    async def wait(self, seconds=0):
        """Let time pass, and the service do what is due."""
        self.clock.advance(seconds)
        while await self.service.scheduler.tick() <= self.clock.now():
            pass

    async def do(self, action, *arguments, **options):
        async with self.store.transaction() as tx:
            return await action(tx, *arguments, **options)

    def sql(self, statement, *parameters):
        """Through a connection of its own, as another program would."""
        with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            return connection.execute(statement, parameters).fetchall()

    async def _open(self, stack):
        store = await stack.enter_async_context(open_database(self.database))
        self.service = Service(store, self.clock, random=self.random)
        self.tournament_service = Tournaments(self.service, parse_schedule(self.schedule))
        stack.push_async_callback(self.service.stop)
        stack.push_async_callback(self.tournament_service.stop)


async def eventually(condition):
    """Wait for something that another task or process does, and return it."""
    async with asyncio.timeout(PATIENCE):
        while not (result := await condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result


def recorder(log):
    """A watcher that appends whatever it is told to the list, once that is committed."""

    async def record(tx, event):
        tx.after_commit(lambda: log.append(event))

    return record
