"""The state of the simulated Telegram, and the few ways in which it changes."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from textwrap import indent
from typing import Any, TypeVar

from cachetools import TTLCache

from bot.sandbox import serializers
from bot.sandbox.faults import EphemeralSwitches, Faults, Limits
from bot.sandbox.model import Call, Chat, ChatType, Content, Json, Keyboard, Message, User
from bot.sandbox.profile import Profile
from bot.sandbox.queries import PATIENCE, InlineQuery, OpenQueries, Tap
from bot.sandbox.updates import Signal, Updates

T = TypeVar("T")

# Real ids do not fit in 32 bits, so neither do these.
_USER_IDS = 5_000_000_000
_GROUP_IDS = {"group": -4_000_000_000, "supergroup": -1_002_000_000_000}

_CHATS = 8
_MESSAGES = 4
_CALLS = 10


class World:
    def __init__(
        self,
        token: str = "123456:sandbox",
        bot_username: str = "durak_sandbox_bot",
        enforce_limits: bool = False,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.token = token
        self.bot_username = bot_username
        self.enforce_limits = enforce_limits
        self.now = now
        self.bot = User(int(token.partition(":")[0]), "Durak", username=bot_username, is_bot=True)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.inline_messages: dict[str, Message] = {}
        self.calls: list[Call] = []
        self.updates = Updates(now)
        self.taps: OpenQueries[Tap] = OpenQueries(now)
        # Answered or not, a tap lets the bot send an ephemeral message for a while.
        self.recent_taps: TTLCache[str, Tap] = TTLCache(float("inf"), 60, now)
        self.inline_queries: OpenQueries[InlineQuery] = OpenQueries(now)
        self.profile = Profile()
        # Whether the bot was made in Telegram's test environment; the other knows no such token.
        self.test_environment = False
        # What BotFather has switched on.
        self.can_join_groups = self.supports_inline_queries = self.has_main_web_app = True
        # By chat: the kinds of content that it forbids, such as "PHOTOS", "DOCS" or "PLAIN".
        self.forbidden_content: dict[int, set[str]] = {}
        self.faults = Faults()
        self.limits = Limits(now)
        self.ephemeral = EphemeralSwitches()
        # Stands in for the reverse proxy behind a webhook's public address.
        self.webhook_target: str | None = None
        # Tests remember everything; a sandbox that runs for days keeps this many of each.
        self.keep: int | None = None
        self.changes = Signal()
        # By chat: only for a new or edited message, so that a crowd can wait cheaply.
        self.messages_shown: dict[int, Signal] = defaultdict(Signal)
        self.revision = 0
        # Called before a change is shown to the bot, so that a saved state is never behind it.
        self.checkpoint: Callable[[], None] = lambda: None

    def add_user(
        self,
        first_name: str,
        *,
        last_name: str | None = None,
        username: str | None = None,
        language_code: str | None = "en",
    ) -> User:
        user = User(_USER_IDS + len(self.users) + 1, first_name, last_name, username, language_code)
        self.users[user.id] = user
        self.chats[user.id] = Chat(user.id, "private", user.name, members={user.id: "member"})
        self.changed()
        return user

    def add_group(
        self,
        title: str,
        owner: User,
        members: Iterable[User] = (),
        *,
        forum: bool = False,
        supergroup: bool = False,
    ) -> Chat:
        """A group without the bot. A forum is always a supergroup."""
        group = self._new_group(title, "supergroup" if forum or supergroup else "group")
        group.forum = forum
        group.members = {member.id: "member" for member in members}
        group.members[owner.id] = "creator"
        return group

    def private_chat(self, user: User) -> Chat:
        return self.chats[user.id]

    async def until(self, predicate: Callable[[], T | None], timeout: float = PATIENCE) -> T:  # noqa: ASYNC109
        """The predicate's first truthy value. It is asked after every change and every call."""
        try:
            async with asyncio.timeout(timeout):
                return await self.changes.until(predicate)
        except TimeoutError:
            if value := predicate():
                return value
            raise TimeoutError(
                f"Still waiting after {timeout:g} s; "
                f"{len(self.updates.pending)} updates are unconfirmed.\n"
                + report(self.chats.values(), self.calls)
            ) from None

    def changed(self) -> None:
        self.revision += 1
        self.changes.notify()

    def post(self, chat: Chat, sender: User, **fields: Any) -> Message:
        """Add a message to a chat, without telling the bot."""
        chat.last_message_id += 1
        message = Message(chat.last_message_id, chat, sender, int(self.now()), **fields)
        if message.reply_to and (parent := chat.find(message.reply_to)):
            message.topic = message.topic or parent.topic
            if chat.type == "supergroup" and not message.topic:
                message.thread = parent.thread or parent.id
        self.append(chat.messages, message)
        self._shown(message)
        return message

    def post_ephemeral(self, chat: Chat, sender: User, only_for: User, **fields: Any) -> Message:
        """It gets the lowest id that this person has free, so ids repeat as soon as they can."""
        chat.ephemeral_count += 1
        message = Message(-chat.ephemeral_count, chat, sender, int(self.now()), **fields)
        message.only_for, message.after = only_for.id, chat.last_message_id
        message.ephemeral_id = next(n for n in count(1) if not chat.find_ephemeral(only_for.id, n))
        message.lost = sender.is_bot and self.ephemeral.lost
        self.append(chat.ephemeral, message)
        self._shown(message)
        return message

    def spend(self, chat: Chat, *, ephemeral: bool = False) -> None:
        """Count a send or an edit, if limits are enforced."""
        if self.enforce_limits:
            self.limits.spend(chat, in_chat=not ephemeral or self.ephemeral.counted)

    def edit(self, message: Message, content: Content, keyboard: Keyboard) -> None:
        message.content, message.keyboard = content, keyboard
        message.edits += 1
        message.edit_date = int(self.now())
        self._shown(message)

    def delete_message(self, message: Message) -> None:
        """Delete a message for everyone. As in Telegram, the bot is not told."""
        message.chat.remove(message.id)
        self.changed()

    def record(self, call: Call) -> None:
        self.append(self.calls, call)
        self.changes.notify()

    def append(self, log: list[T], item: T) -> None:
        """Add to one of the lists that `keep` bounds."""
        log.append(item)
        if self.keep is not None:
            del log[: -self.keep]

    def chat_json(self, chat: Chat) -> Json:
        return serializers.chat_json(chat, self.users)

    def message_json(self, message: Message) -> Json:
        return serializers.message_json(message, self.users, self.bot)

    def _deliver(self, message: Message) -> None:
        message.update_id = self.updates.push("message", self.message_json(message))

    def _shown(self, message: Message) -> None:
        if (message.from_bot and not message.service) or message.inline_id:
            chat = message.chat
            self.append(
                chat.ephemeral_history if message.only_for else chat.history, message.copy()
            )
        self.messages_shown[message.chat.id].notify()
        self.changed()

    def _new_group(self, title: str, kind: ChatType) -> Chat:
        group = Chat(_GROUP_IDS[kind] - len(self.chats), kind, title)
        self.chats[group.id] = group
        self.changed()
        return group


def report(chats: Iterable[Chat], calls: list[Call]) -> str:
    """What the chats look like, in words, for a test that has waited in vain."""
    lines = []
    for chat in sorted((chat for chat in chats if chat.messages), key=_last_change)[-_CHATS:]:
        lines.append(f"\n== {chat.title} ({chat.type} {chat.id}) ==")
        latest = chat.messages[-_MESSAGES:] + chat.ephemeral[-_MESSAGES:]
        lines.extend(_message(message) for message in latest)
    lines.append("\n== Last calls ==")
    notable = [call for call in calls if call.method != "getUpdates" or call.status != 200]
    for call in notable[-_CALLS:]:
        chat_id = f" in {call.chat_id}" if call.chat_id else ""
        lines.append(f"{call.status} {call.method}{chat_id} {call.description}".rstrip())
    return "\n".join(lines)


def _last_change(chat: Chat) -> int:
    return max(message.edit_date or message.date for message in chat.messages[-_MESSAGES:])


def _message(message: Message) -> str:
    edits = f", edits: {message.edits}" if message.edits else ""
    body = [f"({', '.join(message.service)})" if message.service else message.text]
    body.extend(" ".join(f"[{button.text}]" for button in row) for row in message.keyboard)
    return f"#{message.id} {message.sender.name}{edits}\n" + indent("\n".join(body), "    ")
