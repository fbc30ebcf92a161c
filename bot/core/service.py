"""The parts of the core, put together for the interfaces."""

from random import Random, SystemRandom

from bot.core.advice import Advice
from bot.core.changes import Change, Changes
from bot.core.clocks import Clocks
from bot.core.lobbies import Lobbies
from bot.core.online.accounts import Accounts
from bot.core.online.invitations import Invitations
from bot.core.online.notices import Notices
from bot.core.online.offers import Offers
from bot.core.online.profiles import Profiles
from bot.core.online.queue import Queue
from bot.core.online.ratings import Ratings
from bot.core.online.reactions import Reactions
from bot.core.online.roll_call import RollCall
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
        random = random or SystemRandom()
        self.store = store
        self.clock = clock
        self.changes = Changes()
        self.presence = Presence()
        self.workers = Workers(workers)
        self.scheduler = Scheduler(store, clock)
        self.play = Play(self.changes, clock, self.presence)
        self.lobbies = Lobbies(self.changes, self.play, clock, random, turn_seconds)
        self.clocks = Clocks(store, self.changes, self.play, clock)
        self.advice = Advice(store, self.workers)
        self.notices = Notices()
        self.queue = Queue(store, self.lobbies, self.notices, self.scheduler, clock, random)
        self.offers = Offers(self.lobbies, self.notices)
        self.invitations = Invitations(self.lobbies, self.notices, clock)
        self.reactions = Reactions(self.notices, clock)
        self.profiles = Profiles(clock)
        self.ratings = Ratings(store, self.notices, self.scheduler, clock)
        self.accounts = Accounts(
            self.changes, self.lobbies, self.play, self.queue, self.ratings, self.profiles
        )
        self._opponents = Opponents(store, self.play, self.workers, clock, computer_pause)
        self._tasks = Tasks()
        self.scheduler.add(self.clocks)
        self.scheduler.add(self.queue)
        self.scheduler.add(self.ratings)
        self.changes.watch(self._watch_deadlines)
        self.changes.watch(self._opponents.watch)
        self.changes.watch(self.queue.watch)
        self.changes.watch(self.offers.watch)
        self.changes.watch(self.ratings.watch)
        self.changes.watch(RollCall(self.notices, clock).watch)

    def start(self) -> None:
        """Start the clocks and the computer players. Interfaces add their watchers first."""
        self._tasks.spawn(self.scheduler.run())

    async def stop(self) -> None:
        await self._tasks.finish()
        await self._opponents.stop()
        self.workers.close()

    async def _watch_deadlines(self, tx: Transaction, change: Change) -> None:
        tx.after_commit(lambda: self.scheduler.wake_by(change.after.wake_at))
