"""What the service needs from `bot.storage`, and the watchers that run in its transactions."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Protocol, TypeVar

from bot.core.announcements.model import AnnouncementRecords
from bot.core.boards.model import BoardRecords
from bot.core.chat_state import (
    ChatRecords,
    ClutterRecords,
    InboxRecords,
    OutboxRecords,
    ScreenRecords,
)
from bot.core.groups.model import GroupRecords, SubscriptionRecords
from bot.core.groups.posts import PostRecords
from bot.core.history.store import HistoryRecords
from bot.core.lessons.model import LessonRecords
from bot.core.matchmaking.model import AlertRecords, CrowdRecords, TicketRecords
from bot.core.moderation.model import LookupRecords, ReportRecords, SanctionRecords
from bot.core.play.model import GameRecords
from bot.core.play.results import ResultRecords
from bot.core.players.model import AccountRecords, PlayerRecords, SessionRecords
from bot.core.puzzles.model import PuzzleRecords
from bot.core.ratings.model import GroupScoreRecords, RatingRecords
from bot.core.social.model import BlockRecords, FriendRecords, InvitationRecords
from bot.core.tables.store import PublicTableRecords, TableRecords
from bot.core.tournaments.store import TournamentRecords

T = TypeVar("T")


class OnlineRecords(Protocol):
    @property
    def tickets(self) -> TicketRecords: ...
    @property
    def alerts(self) -> AlertRecords: ...
    @property
    def crowd(self) -> CrowdRecords: ...
    @property
    def blocks(self) -> BlockRecords: ...
    @property
    def friends(self) -> FriendRecords: ...
    @property
    def invitations(self) -> InvitationRecords: ...
    @property
    def public_tables(self) -> PublicTableRecords: ...
    @property
    def ratings(self) -> RatingRecords: ...
    @property
    def group_scores(self) -> GroupScoreRecords: ...
    @property
    def history(self) -> HistoryRecords: ...
    @property
    def accounts(self) -> AccountRecords: ...
    @property
    def announcements(self) -> AnnouncementRecords: ...
    @property
    def reports(self) -> ReportRecords: ...
    @property
    def sanctions(self) -> SanctionRecords: ...
    @property
    def lookup(self) -> LookupRecords: ...
    @property
    def subscriptions(self) -> SubscriptionRecords: ...
    @property
    def clutter(self) -> ClutterRecords: ...
    @property
    def puzzles(self) -> PuzzleRecords: ...
    @property
    def boards(self) -> BoardRecords: ...
    @property
    def posts(self) -> PostRecords: ...
    @property
    def lessons(self) -> LessonRecords: ...


class Records(Protocol):
    """Everything that is stored."""

    @property
    def players(self) -> PlayerRecords: ...
    @property
    def groups(self) -> GroupRecords: ...
    @property
    def tables(self) -> TableRecords: ...
    @property
    def games(self) -> GameRecords: ...
    @property
    def results(self) -> ResultRecords: ...
    @property
    def chats(self) -> ChatRecords: ...
    @property
    def screens(self) -> ScreenRecords: ...
    @property
    def outbox(self) -> OutboxRecords: ...
    @property
    def inbox(self) -> InboxRecords: ...
    @property
    def online(self) -> OnlineRecords: ...
    @property
    def tournaments(self) -> TournamentRecords: ...
    @property
    def visitors(self) -> SessionRecords: ...


class Transaction(Records, Protocol):
    def after_commit(self, action: Callable[[], object]) -> None:
        """Run `action` once the changes are on disk, and never if they are rolled back.

        Actions run in order, but the next transaction may have run before them.
        """


@dataclass(slots=True)
class WriteCounts:
    """Since the start."""

    #: Those that wrote something, and the commits that they shared.
    transactions: int = 0
    commits: int = 0
    failures: int = 0


class Store(Protocol):
    @property
    def read(self) -> Records:
        """What has been committed. It cannot write."""

    @property
    def failures(self) -> int:
        """How often the database has failed a commit or a transaction since the start."""

    @property
    def counts(self) -> WriteCounts: ...

    @property
    def queued(self) -> int:
        """How many transactions wait for their turn."""

    @property
    def delay(self) -> float:
        """How many seconds the next transaction has waited for its turn; 0 if none waits."""

    def transaction(
        self, *, durable: bool = True, urgent: bool = False
    ) -> AbstractAsyncContextManager[Transaction]:
        """One runs at a time, so wait for nothing else inside. Raises `StorageError`.

        One that is not `durable` does not wait for the disk, and a power cut may undo it. An
        `urgent` one goes before the others, so it must be small and rare.
        """

    async def probe(self) -> None:
        """Write something small. Raises `StorageError`."""

    async def prune(self, now: float) -> None:
        """Delete the bookkeeping that has served its purpose."""


class Watchers(list[Callable[[Transaction, T], Awaitable[None]]]):
    """Each runs inside the transaction of the cause, and acts outside it through `after_commit`."""

    def watch(self, watcher: Callable[[Transaction, T], Awaitable[None]]) -> None:
        self.append(watcher)

    async def tell(self, tx: Transaction, notice: T) -> None:
        for watcher in self:
            await watcher(tx, notice)
