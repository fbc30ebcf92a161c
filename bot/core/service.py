"""The parts of the core, put together for the interfaces."""

from random import Random, SystemRandom

from bot.core.advice import Advice
from bot.core.changes import Change, Changes
from bot.core.clocks import Clocks
from bot.core.lobbies import Lobbies
from bot.core.opponents import Opponents
from bot.core.play import Play
from bot.core.presence import Presence
from bot.core.scheduler import Scheduler
from bot.core.store import Store, Transaction
from bot.core.tasks import Tasks
from bot.core.time import Clock
from bot.core.workers import Workers


class Service:
    """`random` seats and shuffles; unless a test gives one, it is the operating system's."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        *,
        turn_seconds: int = 60,
        computer_pause: float = 0,
        workers: int = 1,
        random: Random | None = None,
    ) -> None:
        self.store = store
        self.clock = clock
        self.changes = Changes()
        self.presence = Presence()
        self.workers = Workers(workers)
        self.scheduler = Scheduler(store, clock)
        self.play = Play(self.changes, clock)
        self.lobbies = Lobbies(
            self.changes, self.play, clock, random or SystemRandom(), turn_seconds
        )
        self.clocks = Clocks(store, self.changes, self.play, clock)
        self.advice = Advice(store, self.workers)
        self._opponents = Opponents(store, self.play, self.workers, clock, computer_pause)
        self._tasks = Tasks()
        self.scheduler.add(self.clocks)
        self.changes.watch(self._watch_deadlines)
        self.changes.watch(self._opponents.watch)

    def start(self) -> None:
        """Start the clocks and the computer players. Interfaces add their watchers first."""
        self._tasks.spawn(self.scheduler.run())

    async def stop(self) -> None:
        await self._tasks.finish()
        await self._opponents.stop()
        self.workers.close()

    async def _watch_deadlines(self, tx: Transaction, change: Change) -> None:
        tx.after_commit(lambda: self.scheduler.wake_by(change.after.wake_at))
