"""What the service needs from storage. `bot.storage` provides it."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from bot.core.chat_state import ChatRecords, InboxRecords, OutboxRecords, ScreenRecords
from bot.core.groups.model import GroupRecords
from bot.core.history.store import HistoryRecords
from bot.core.matchmaking.model import TicketRecords
from bot.core.play.store import GameRecords, ResultRecords
from bot.core.players.store import AccountRecords, PlayerRecords, SessionRecords
from bot.core.ratings.model import GroupScoreRecords, RatingRecords
from bot.core.social.model import BlockRecords, InvitationRecords
from bot.core.tables.store import PublicTableRecords, TableRecords
from bot.core.tournaments.store import TournamentRecords


class OnlineRecords(Protocol):
    @property
    def tickets(self) -> TicketRecords: ...
    @property
    def blocks(self) -> BlockRecords: ...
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
        """Run `action` once the changes are on disk, and never if they are rolled back."""


class Store(Protocol):
    @property
    def read(self) -> Records:
        """What has been committed. It cannot write."""

    @property
    def failures(self) -> int:
        """How many transactions have failed since the start."""

    def transaction(self, *, durable: bool = True) -> AbstractAsyncContextManager[Transaction]:
        """One runs at a time, so wait for nothing else inside. Raises `StorageError`.

        One that is not `durable` does not wait for the disk, and a power cut may undo it.
        """

    async def probe(self) -> None:
        """Write something small. Raises `StorageError`."""

    async def prune(self, now: float) -> None:
        """Delete the bookkeeping that has served its purpose."""
