"""What a chat interface has to remember between restarts. To `core` it is all opaque."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class KnownChat:
    """A way to reach one player or one group."""

    id: int
    player_id: int | None = None
    group_id: int | None = None
    #: False until the chat lets us write, and again once it shuts us out.
    open: bool = False


@dataclass(frozen=True, slots=True)
class Screen:
    """One message that shows one table to one chat."""

    table_id: int
    chat_id: int
    message_id: int | None = None
    #: Requests to send it anew. Counted, so that one made during a send is not lost.
    reposts: int = 0
    #: Changes that are not yet drawn, counted likewise. Screens of live tables need none:
    #: they all count as stale after a restart.
    stale: int = 0
    #: A half-made move or an open panel.
    draft: str = ""
    #: A player may have it inside a group instead: the group's chat, and the message that only
    #: they see there. `chat_id` stays their own, and `message_id` is None.
    shown_in: int | None = None
    ephemeral_id: int | None = None


@dataclass(frozen=True, slots=True)
class Clutter:
    """A message in a group that tidying deletes: an answer of the bot's, or a command to it."""

    chat_id: int
    message_id: int
    #: When it was sent or last edited.
    used_at: float
    is_command: bool = False


@dataclass(frozen=True, slots=True)
class OutboxEntry:
    """A one-off message, or a change to one, that waits in the outbox."""

    id: int
    chat_id: int
    body: str


@dataclass(frozen=True, slots=True)
class InboxEntry:
    """An update as it arrived."""

    id: int
    body: str


class ChatRecords(Protocol):
    async def get(self, chat_id: int) -> KnownChat | None:
        """The chat with this id, or the one that it has moved to."""

    async def of_player(self, player_id: int) -> KnownChat | None: ...
    async def of_group(self, group_id: int) -> KnownChat | None: ...
    async def save(self, chat: KnownChat) -> None: ...
    async def move(self, old_id: int, new_id: int) -> None:
        """Give a group's chat a new id. Its screens and outbox go along, to be sent anew."""


class ScreenRecords(Protocol):
    async def of_table(self, table_id: int) -> dict[int, Screen]:
        """By chat id. Do not change the dictionary."""

    async def get(self, table_id: int, chat_id: int) -> Screen | None: ...
    async def save(self, screen: Screen) -> None: ...
    async def remove(self, screen: Screen) -> None: ...
    async def unsettled(self, chat_id: int | None = None) -> list[Screen]:
        """The screens of live tables, and the stale ones of closed tables; the latest first."""

    async def in_chat(self, chat_id: int) -> list[Screen]: ...
    async def naming(self, player_id: int) -> list[Screen]:
        """Those that name the player, in a seat or in an evening's count; the latest first."""


class OutboxRecords(Protocol):
    async def add(
        self, chat_id: int, body: str, now: float, once: str | None = None
    ) -> OutboxEntry | None:
        """None if an entry with the same `once` key has been written to this chat."""

    async def pending(self, chat_id: int | None = None) -> list[OutboxEntry]: ...
    async def mark_sent(self, letter_id: int) -> None: ...
    async def in_slot(self, chat_id: int, name: str) -> int | None:
        """The message that is kept up to date under this name."""

    async def fill_slot(self, chat_id: int, name: str, message_id: int | None, now: float) -> None:
        """None empties it."""

    async def chats_with_slot(self, name: str) -> list[int]: ...
    async def withdraw(self, prefix: str) -> set[tuple[int, str]]:
        """Forget the entries whose `once` key has this prefix.

        Returns those keys and the slots with the same prefix, each after its chat's id.
        """

    async def slot_messages(self, chat_id: int) -> list[int]: ...


class ClutterRecords(Protocol):
    async def in_chat(self, chat_id: int) -> list[Clutter]: ...
    async def save(self, clutter: Clutter) -> None: ...
    async def touch(self, chat_id: int, message_id: int, now: float) -> None:
        """Note an edit, if the message is clutter."""

    async def remove(self, chat_id: int, message_id: int) -> None: ...
    async def tidy_chat_ids(self) -> list[int]:
        """The groups that ask for tidying, and have any clutter or table."""


class InboxRecords(Protocol):
    async def add(self, updates: Sequence[InboxEntry], now: float) -> list[InboxEntry]:
        """Store the updates, and return those that were not known."""

    async def unknown(self, update_ids: Sequence[int]) -> list[int]:
        """Those that are neither stored nor done."""

    async def highest_id(self) -> int: ...
    async def mark_done(self, update_ids: Collection[int], now: float) -> None: ...
    async def pending(self) -> list[InboxEntry]: ...
