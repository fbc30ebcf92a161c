"""The people, chats and messages of the simulated Telegram."""

from __future__ import annotations

import copy
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]
ChatType = Literal["private", "group", "supergroup"]


@dataclass(frozen=True, slots=True)
class Answer:
    """What the bot said to a tap. `text` is empty if it only stopped the spinner."""

    text: str = ""
    url: str | None = None
    show_alert: bool = False


@dataclass(eq=False, slots=True)
class User:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None
    is_bot: bool = False
    toasts: list[Answer] = field(default_factory=list, repr=False)

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}" if self.last_name else self.first_name


@dataclass(frozen=True, slots=True)
class Button:
    """`kind` is the Bot API field that says what a button does, and `value` is its content."""

    text: str
    kind: str
    value: Any
    style: str | None = None

    @property
    def data(self) -> str | None:
        return str(self.value) if self.kind == "callback_data" else None

    @property
    def url(self) -> str | None:
        return str(self.value) if self.kind == "url" else None

    @property
    def disabled(self) -> bool:
        return self.kind == "disabled"


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Content:
    """A text and its entities. Two spellings of the same formatting are equal."""

    text: str = ""
    entities: tuple[Json, ...] = ()
    html: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Attachment:
    kind: Literal["document", "photo"]
    file_id: str
    name: str
    data: bytes = field(repr=False)


@dataclass(eq=False, slots=True, repr=False)
class Message:
    """A live message: edits change it in place, and `copy()` keeps one version.

    An ephemeral one has a negative `id`, which only the sandbox knows: the bot is told 0.
    """

    id: int
    chat: Chat
    sender: User
    date: int
    content: Content = field(default_factory=Content)
    keyboard: Keyboard = ()
    topic: int | None = None
    thread: int | None = None
    reply_to: int | None = None
    silent: bool = False
    service: Json | None = None
    attachment: Attachment | None = None
    anonymous: bool = False
    inline_id: str | None = None
    edits: int = 0
    edit_date: int | None = None
    deleted: bool = False
    update_id: int | None = None
    #: Of an ephemeral message: the id of the one person who sees it, and its id for the bot.
    only_for: int | None = None
    ephemeral_id: int | None = None
    #: Of an ephemeral message: the id of the last public one before it.
    after: int = 0
    #: An ephemeral message that Telegram has taken and never shown.
    lost: bool = False

    @property
    def position(self) -> tuple[int, int]:
        """Sorts a chat's messages of both kinds from the oldest to the newest."""
        return (self.after, -self.id) if self.only_for else (self.id, 0)

    @property
    def from_bot(self) -> bool:
        return self.sender.is_bot

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def html(self) -> str:
        return self.content.html

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """The first button with this label, or else the first whose label contains it."""
        buttons = self.buttons
        found = [b for b in buttons if b.text == label] or [b for b in buttons if label in b.text]
        if not found:
            raise LookupError(f"no button {label!r} in {self!r}")
        return found[0]

    def copy(self) -> Message:
        return copy.copy(self)

    def __repr__(self) -> str:
        body = f"({', '.join(self.service)})" if self.service else repr(self.text)
        rows = "".join(f" [{' | '.join(b.text for b in row)}]" for row in self.keyboard)
        return f"<#{self.id} {self.sender.name}: {body}{rows}>"


@dataclass(slots=True)
class Topic:
    name: str
    closed: bool = False


@dataclass(eq=False, slots=True, repr=False)
class Chat:
    """A group, or one person's chat with the bot.

    `members` holds the bot too, from the moment that it first gets in. In a private chat
    that is the person's first message, and `kicked` means that they have blocked it.
    """

    id: int
    type: ChatType
    title: str
    forum: bool = False
    members: dict[int, Status] = field(default_factory=dict)
    topics: dict[int, Topic] = field(default_factory=dict)
    migrated_to: int | None = None
    last_message_id: int = 0
    messages: list[Message] = field(default_factory=list)
    history: list[Message] = field(default_factory=list)
    #: Kept apart, so that `messages` and `history` are what everyone has seen.
    ephemeral: list[Message] = field(default_factory=list)
    ephemeral_history: list[Message] = field(default_factory=list)
    ephemeral_count: int = 0

    @property
    def is_private(self) -> bool:
        return self.type == "private"

    def status(self, user: User) -> Status:
        return self.members.get(user.id, "left")

    def has(self, user: User) -> bool:
        return self.status(user) not in ("left", "kicked")

    def is_admin(self, user: User) -> bool:
        return self.status(user) in ("creator", "administrator")

    def seen_by(self, user: User) -> list[Message]:
        """The public messages, with this person's ephemeral ones among them."""
        own = [m for m in self.ephemeral if m.only_for == user.id and not m.lost]
        return sorted(self.messages + own, key=lambda message: message.position)

    def find_ephemeral(self, user_id: int, ephemeral_id: int) -> Message | None:
        ids = user_id, ephemeral_id
        return next((m for m in self.ephemeral if (m.only_for, m.ephemeral_id) == ids), None)

    def find(self, message_id: int) -> Message | None:
        if message_id < 0:
            return next((message for message in self.ephemeral if message.id == message_id), None)
        index = self._position(message_id)
        return None if index is None else self.messages[index]

    def remove(self, message_id: int) -> None:
        if message := self.find(message_id):
            (self.ephemeral if message.only_for else self.messages).remove(message)
            message.deleted = True

    def _position(self, message_id: int) -> int | None:
        index = bisect_left(self.messages, message_id, key=lambda message: message.id)
        found = index < len(self.messages) and self.messages[index].id == message_id
        return index if found else None

    def __repr__(self) -> str:
        return f"<{self.type} {self.id} {self.title!r}>"


@dataclass(frozen=True, slots=True)
class Call:
    """One request of the bot. `status` is 0 if the connection was dropped."""

    method: str
    chat_id: int | None
    status: int
    time: float
    description: str = ""
    injected: bool = False
