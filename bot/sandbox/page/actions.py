"""What the page can ask for. Each request is checked against its model, and then done."""

from abc import ABC, abstractmethod
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.i18n import LANGUAGES
from bot.sandbox.api.params import MAX_TEXT
from bot.sandbox.faults import EphemeralSwitches
from bot.sandbox.links import parse_link
from bot.sandbox.model import Json
from bot.sandbox.page.demo import add_person
from bot.sandbox.telegram import Telegram

_FAILING_CALLS = 3
_RETRY_AFTER = 5
_RANDOM_SHARE = 0.2


class Action(BaseModel, ABC):
    @abstractmethod
    async def run(self, telegram: Telegram) -> Json | None:
        """Raises `LookupError` or `ValueError` if it cannot be done."""


class Say(Action):
    action: Literal["say"]
    user: int
    chat: int
    text: str = Field(max_length=MAX_TEXT)
    reply_to: int | None = None

    async def run(self, telegram: Telegram) -> None:
        chat = telegram.chats[self.chat]
        parent = chat.find(self.reply_to) if self.reply_to else None
        telegram.say(telegram.users[self.user], chat, self.text, reply_to=parent)


class Press(Action):
    action: Literal["tap"]
    user: int
    chat: int
    message: int
    data: str = Field(max_length=64)

    async def run(self, telegram: Telegram) -> Json:
        message = telegram.chats[self.chat].find(self.message)
        if message is None:
            raise LookupError("the message is gone")
        tap = telegram.tap_data(telegram.users[self.user], message, self.data)
        telegram.checkpoint()
        try:
            return asdict(await tap.answer(timeout=telegram.taps.seconds))
        except TimeoutError:
            return {"unanswered": True}


class OpenLink(Action):
    """As in Telegram, someone who has not started the bot still has to press Start."""

    action: Literal["open_link"]
    user: int
    url: str
    start: bool = False

    async def run(self, telegram: Telegram) -> Json:
        user = telegram.users[self.user]
        chat = telegram.private_chat(user)
        link = parse_link(self.url, telegram.bot_username)
        if link is None:
            raise ValueError("not a deep link")
        if link.action == "startgroup":
            groups = [c for c in telegram.chats.values() if not (c.is_private or c.migrated_to)]
            chat = [group for group in groups if group.has(user)][-1]
        elif not self.start and not (link.action and chat.has(telegram.bot)):
            return {"chat": chat.id, "needsStart": not chat.has(telegram.bot)}
        telegram.open_link(user, self.url, chat)
        return {"chat": chat.id}


class AddUser(Action):
    action: Literal["add_user"]

    async def run(self, telegram: Telegram) -> Json:
        return {"chat": add_person(telegram).id}


class SetLanguage(Action):
    action: Literal["set_language"]
    user: int
    language: Annotated[str, Field(pattern=f"^({'|'.join(LANGUAGES)})$")]

    async def run(self, telegram: Telegram) -> None:
        telegram.users[self.user].language_code = self.language
        telegram.changed()


class TreatBot(Action):
    action: Literal["block", "unblock", "mute", "unmute", "remove", "add", "promote", "demote"]
    user: int
    chat: int

    async def run(self, telegram: Telegram) -> None:
        user, chat = telegram.users[self.user], telegram.chats[self.chat]
        match self.action, chat.is_private, chat.has(telegram.bot):
            case "block", True, True:
                telegram.block_bot(user)
            case "unblock", True, False:
                telegram.unblock_bot(user)
            case "mute", False, True:
                telegram.mute_bot(chat, user)
            case "unmute", False, True:
                telegram.unmute_bot(chat, user)
            case "remove", False, True:
                telegram.remove_bot(chat, user)
            case "promote" | "demote", False, True:
                telegram.add_bot(chat, user, admin=self.action == "promote")
            case "add", False, False:
                telegram.add_bot(chat, user)
            case _:
                raise ValueError(f"cannot {self.action} the bot here")


class Break(Action):
    action: Literal["fault"]
    fault: Literal[
        "429", "500", "502", "random", "limits", "clear", "lost", "counted", "old_server", "vanish"
    ]

    async def run(self, telegram: Telegram) -> None:
        faults = telegram.faults
        match self.fault:
            case "429" | "500":
                faults.fail(int(self.fault), times=_FAILING_CALLS, retry_after=_RETRY_AFTER)
            case "502":
                faults.bad_gateway(times=_FAILING_CALLS)
            case "random":
                faults.randomly(0 if faults.share else _RANDOM_SHARE)
            case "limits":
                telegram.enforce_limits = not telegram.enforce_limits
            case "lost" | "counted" | "old_server":
                setattr(telegram.ephemeral, self.fault, not getattr(telegram.ephemeral, self.fault))
            case "vanish":
                for message in [m for chat in telegram.chats.values() for m in chat.ephemeral]:
                    telegram.delete_message(message)
            case "clear":
                faults.clear()
                telegram.ephemeral = EphemeralSwitches()
                telegram.enforce_limits = False
        telegram.changes.notify()


ACTIONS: TypeAdapter[Action] = TypeAdapter(
    Annotated[
        Say | Press | OpenLink | AddUser | SetLanguage | TreatBot | Break,
        Field(discriminator="action"),
    ]
)
