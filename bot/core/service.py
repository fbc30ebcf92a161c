"""The parts of the core, put together for the interfaces."""

from random import Random, SystemRandom

from bot.core.announcements.service import Announcements
from bot.core.boards.service import Boards
from bot.core.computer.advice import Advice
from bot.core.computer.players import ComputerPlayers
from bot.core.history.totals import count_finished
from bot.core.matchmaking.queue import Queue
from bot.core.moderation.reports import Reports
from bot.core.moderation.sanctions import Sanctions
from bot.core.notices import Notices
from bot.core.play.clocks import Clocks
from bot.core.play.moves import Play
from bot.core.play.presence import Presence
from bot.core.players.accounts import Accounts
from bot.core.players.profiles import Profiles
from bot.core.puzzles.service import Puzzles
from bot.core.ratings.service import Ratings
from bot.core.runtime.clock import Clock
from bot.core.runtime.scheduler import Scheduler
from bot.core.runtime.workers import Tasks, Workers
from bot.core.social.availability import Activity
from bot.core.social.friends import Friends
from bot.core.social.invitations import Invitations
from bot.core.social.offers import Offers
from bot.core.social.reactions import Reactions
from bot.core.store import Store, Transaction
from bot.core.tables.changes import Change, Changes
from bot.core.tables.consent import ReadyCheck
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.overload import OverloadGuard
from bot.core.tables.removal import Removals
from bot.core.tables.seat_queue import SeatQueues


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
        # First, so that other watchers read totals that have the game.
        self.changes.watch(count_finished, moves=False)
        self.presence = Presence()
        self.activity = Activity(clock)
        self.workers = Workers(workers)
        self.scheduler = Scheduler(store, clock)
        self.play = Play(self.changes, clock, self.presence)
        self.overload = OverloadGuard(store)
        self.lobbies = Lobbies(self.changes, self.play, clock, random, turn_seconds, self.overload)
        self.clocks = Clocks(
            store, self.changes, self.play, clock, self.presence, self.scheduler.hears
        )
        self.advice = Advice(store, self.workers)
        self.puzzles = Puzzles(store, self.advice, clock, random)
        self.notices = Notices()
        self.queue = Queue(store, self.lobbies, self.notices, self.scheduler, clock, random)
        self.seat_queues = SeatQueues(store, self.changes, self.notices, self.scheduler, clock)
        self.changes.prepare = self.seat_queues.prepare
        self.removals = Removals(self.changes, self.notices, clock)
        self.offers = Offers(self.lobbies, self.notices, self.seat_queues)
        self.offers.on_block.append(self.queue.follow_block)
        self.invitations = Invitations(self.lobbies, self.notices, clock)
        self.friends = Friends(self.notices, clock)
        self.reactions = Reactions(self.notices, clock)
        self.announcements = Announcements(clock)
        self.profiles = Profiles(clock)
        self.ratings = Ratings(store, self.notices, self.scheduler, clock)
        self.accounts = Accounts(
            self.changes, self.lobbies, self.play, self.queue, self.ratings, self.profiles
        )
        self.accounts.after_merge.append(self.offers.follow_merge)
        self.accounts.on_erase.append(self.seat_queues.erase)
        self.accounts.on_merge.append(self.seat_queues.merge)
        self.boards = Boards(store, clock)
        self.accounts.on_merge.append(self.boards.merge)
        self.accounts.after_merge.append(self.boards.follow_merge)
        self.reports = Reports(clock)
        self.sanctions = Sanctions(
            self.lobbies, self.queue, self.offers, self.profiles, self.notices, clock
        )
        self.accounts.on_export += [self.reports.export, self.sanctions.export]
        self.accounts.after_merge += [self.sanctions.follow_merge, self.friends.follow_merge]
        self.sanctions.on_ban.append(self.friends.follow_ban)
        self.accounts.on_erase.append(self.friends.follow_erasure)
        self._computer_players = ComputerPlayers(
            store, self.play, self.workers, clock, computer_pause
        )
        self._tasks = Tasks()
        self.scheduler.add(self.clocks, in_outage=True)
        self.scheduler.add(self.queue, in_outage=True)
        self.scheduler.add(self.ratings, in_outage=True)
        self.scheduler.add(self.seat_queues)
        self.scheduler.add(self.boards, in_outage=True)
        self.changes.watch(self._watch_deadlines)
        self.changes.watch(self._computer_players.watch)
        self.changes.watch(self.queue.watch)
        self.changes.watch(self.seat_queues.watch, moves=False)
        self.changes.watch(self.offers.watch, moves=False)
        self.notices.watch(self.offers.follow_sanction)
        self.changes.watch(self.ratings.watch, moves=False)
        self.changes.watch(ReadyCheck(self.notices, clock).watch, moves=False)

    def start(self) -> None:
        """Start the clocks and the computer players. Interfaces add their watchers first."""
        self._tasks.spawn(self.scheduler.run())

    async def stop(self) -> None:
        await self._tasks.finish()
        await self._computer_players.stop()
        self.workers.close()

    async def _watch_deadlines(self, tx: Transaction, change: Change) -> None:
        tx.after_commit(lambda: self.scheduler.wake_by(change.after.wake_at))
