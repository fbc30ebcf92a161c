"""What the service needs from storage. `bot.storage` provides it."""

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from bot.core.game import Game
from bot.core.mail import Chat, Incoming, Letter, Screen
from bot.core.online.store import OnlineRecords
from bot.core.people import Group, Player
from bot.core.results import Result
from bot.core.table import Table
from bot.core.tournaments.store import TournamentRecords
from bot.core.visitors.store import VisitorRecords
from engine.ai import Level


class Players(Protocol):
    async def get(self, player_id: int) -> Player: ...
    async def add(self, name: str, client_language: str) -> Player: ...
    async def save(self, player: Player) -> None: ...
    async def computer(self, level: Level) -> Player:
        """The one player of this level, who may sit in many seats."""


class Groups(Protocol):
    async def get(self, group_id: int) -> Group: ...
    async def add(self, title: str, language: str) -> Group: ...
    async def save(self, group: Group) -> None: ...
    async def set_banned(self, group_id: int, player_id: int, banned: bool) -> None: ...
    async def has_bans(self, group_id: int) -> bool: ...
    async def is_banned(self, group_id: int, player_id: int) -> bool: ...


class Tables(Protocol):
    async def get(self, table_id: int) -> Table | None:
        """Raises `UnreadableError`. The methods that list tables leave such a one out."""

    async def by_token(self, token: str) -> Table | None: ...
    async def by_rematch(self, rematch_id: int) -> Table | None: ...
    async def add(self, table: Table) -> Table:
        """Store a new table under a new id."""

    async def save(self, table: Table) -> None: ...
    async def set_aside(self, table_id: int) -> None:
        """Mark a table that cannot be read as broken."""

    async def live_ids(self) -> list[int]: ...
    async def finished_ids(self) -> list[int]: ...
    async def live_in_group(self, group_id: int) -> list[Table]: ...
    async def live_of_player(self, player_id: int) -> list[Table]:
        """Where the player sits, or has a seat held, and has not left."""

    async def due_ids(self, now: float) -> list[int]: ...
    async def next_wake(self) -> float | None: ...


class Games(Protocol):
    async def get(self, table_id: int) -> Game | None:
        """None before the deal. Raises `UnreadableError`."""

    async def save(self, table_id: int, game: Game) -> None: ...


class Results(Protocol):
    async def add(self, table: Table, result: Result) -> None: ...
    async def get(self, table_id: int) -> Result | None: ...
    async def evening(self, table_id: int) -> tuple[int, dict[int, int]]:
        """The group's games of one evening up to this one, and each player's losses in them."""


class Chats(Protocol):
    async def get(self, chat_id: int) -> Chat | None:
        """The chat with this id, or the one that it has moved to."""

    async def of_player(self, player_id: int) -> Chat | None: ...
    async def of_group(self, group_id: int) -> Chat | None: ...
    async def save(self, chat: Chat) -> None: ...
    async def move(self, old_id: int, new_id: int) -> None:
        """Give a group's chat a new id. Its screens and letters go along, to be sent anew."""


class Screens(Protocol):
    async def of_table(self, table_id: int) -> dict[int, Screen]:
        """By chat id. Do not change the dictionary."""

    async def get(self, table_id: int, chat_id: int) -> Screen | None: ...
    async def save(self, screen: Screen) -> None: ...
    async def unsettled(self, chat_id: int | None = None) -> list[Screen]:
        """The screens of live tables, and the stale ones of closed tables; the latest first."""

    async def in_chat(self, chat_id: int) -> list[Screen]: ...
    async def naming(self, player_id: int) -> list[Screen]:
        """Those that name the player, in a seat or in an evening's count; the latest first."""


class Outbox(Protocol):
    async def add(
        self, chat_id: int, body: str, now: float, once: str | None = None
    ) -> Letter | None:
        """None if a letter with the same `once` key has been written to this chat."""

    async def pending(self, chat_id: int | None = None) -> list[Letter]: ...
    async def mark_sent(self, letter_id: int) -> None: ...
    async def in_slot(self, chat_id: int, name: str) -> int | None:
        """The message that is kept up to date under this name."""

    async def fill_slot(self, chat_id: int, name: str, message_id: int | None, now: float) -> None:
        """None empties it."""

    async def chats_with_slot(self, name: str) -> list[int]: ...
    async def withdraw(self, prefix: str) -> set[tuple[int, str]]:
        """Forget the letters whose `once` key has this prefix.

        Returns those keys and the slots with the same prefix, each after its chat's id.
        """

    async def slot_messages(self, chat_id: int) -> list[int]: ...


class Inbox(Protocol):
    async def add(self, updates: Sequence[Incoming], now: float) -> list[Incoming]:
        """Store the updates, and return those that were not known."""

    async def unknown(self, update_ids: Sequence[int]) -> list[int]:
        """Those that are neither stored nor done."""

    async def highest_id(self) -> int: ...
    async def mark_done(self, update_ids: Collection[int], now: float) -> None: ...
    async def pending(self) -> list[Incoming]: ...


class Records(Protocol):
    """Everything that is stored."""

    @property
    def players(self) -> Players: ...
    @property
    def groups(self) -> Groups: ...
    @property
    def tables(self) -> Tables: ...
    @property
    def games(self) -> Games: ...
    @property
    def results(self) -> Results: ...
    @property
    def chats(self) -> Chats: ...
    @property
    def screens(self) -> Screens: ...
    @property
    def outbox(self) -> Outbox: ...
    @property
    def inbox(self) -> Inbox: ...
    @property
    def online(self) -> OnlineRecords: ...
    @property
    def tournaments(self) -> TournamentRecords: ...
    @property
    def visitors(self) -> VisitorRecords: ...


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
