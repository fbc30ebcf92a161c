"""All that a handler gets: who asks, where, the transaction, and the ways to answer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from aiogram.enums import ChatMemberStatus

from bot.chat.delivery.ephemeral import Receiver
from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.service import Delivery
from bot.chat.delivery.start_prompts import come_to_chat_page, prompt_slot
from bot.chat.intake.origin import Origin
from bot.chat.ui.buttons import home_row
from bot.chat.ui.links import Links
from bot.chat.ui.page import Page, page
from bot.core.chat_state import KnownChat
from bot.core.groups.model import Group
from bot.core.notices import Notice
from bot.core.players.model import Player
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.workers import Tasks
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tables.model import Table
from bot.core.tournaments.service import Tournaments
from bot.i18n import Texts, texts

N = TypeVar("N", bound=Notice)

#: By chat and user: what Telegram said about a member, or None if it would not say.
Roles = dict[tuple[int, int], str | None]
#: All that the list of admins tells of someone who is not on it.
NO_ADMIN = "no-admin"
ADMIN_ROLES = (ChatMemberStatus.CREATOR, ChatMemberStatus.ADMINISTRATOR)
#: A second tap within this time is a slip of the finger, not a wish for two of a thing.
DOUBLE_TAP_SECONDS = 3


class UnknownRoleError(Exception):
    """No transaction waits on Telegram: this one is undone, and run again with the answer."""

    def __init__(self, chat_id: int, user_id: int) -> None:
        super().__init__(chat_id, user_id)
        self.member = chat_id, user_id


async def addressee(records: Records, player_id: int) -> tuple[KnownChat, Player, Texts] | None:
    """None for someone who has no chat that the bot may write to."""
    chat = await records.chats.of_player(player_id)
    if chat is None or not chat.open:
        return None
    player = await records.players.get(player_id)
    return chat, player, texts(player.language)


@dataclass(frozen=True, slots=True)
class ChatServices:
    service: Service
    tournaments: Tournaments
    delivery: Delivery
    links: Links
    timer: Clock
    #: For slow answers that change nothing, and so may be lost in a restart.
    errands: Tasks
    #: Told, inside the transaction, of a group's chat whose language has changed.
    on_group_language: list[Callable[[Transaction, KnownChat], Awaitable[None]]] = field(
        default_factory=list
    )
    #: The Telegram ids of those who may use /admin.
    operators: frozenset[int] = frozenset()

    async def send(
        self, tx: Transaction, chat_id: int, message: OutgoingMessage, once: str | None = None
    ) -> None:
        await self.delivery.letters.write(tx, chat_id, message, once)

    async def send_to_player(
        self, tx: Transaction, player_id: int, compose: Callable[[Texts], OutgoingMessage]
    ) -> bool:
        """In their language. Returns False if the bot may not write to them."""
        if found := await addressee(tx, player_id):
            chat, _, words = found
            await self.send(tx, chat.id, compose(words))
        return found is not None

    def on_notice(
        self, kind: type[N], listener: Callable[["ChatServices", Transaction, N], Awaitable[None]]
    ) -> None:
        async def watch(tx: Transaction, notice: Notice) -> None:
            if isinstance(notice, kind):
                await listener(self, tx, notice)

        self.service.notices.watch(watch)


@dataclass(slots=True)
class UpdateContext:
    tx: Transaction
    parts: ChatServices
    origin: Origin
    #: Where the update came from. For inline mode it is the person's private chat.
    chat: KnownChat
    group: Group | None
    #: None for an anonymous admin, a channel, or a change in a group.
    sender: Player | None
    sender_chat: KnownChat | None
    roles: Roles
    anonymous_admin: bool = False
    _toast: tuple[str | None, str | None] | None = (None, None)

    @property
    def service(self) -> Service:
        return self.parts.service

    @property
    def links(self) -> Links:
        return self.parts.links

    @property
    def private(self) -> bool:
        return self.group is None

    @property
    def is_tap(self) -> bool:
        return self.origin.query_id is not None

    @property
    def on_own_message(self) -> bool:
        """Whether it is a tap on a message in a group that only the sender sees."""
        return self.is_tap and self.origin.is_ephemeral

    @property
    def screen_chat(self) -> KnownChat:
        """Whose screens the update concerns: a hand inside a group is still its player's own."""
        return self.own_chat if self.on_own_message else self.chat

    @property
    def topic(self) -> int | None:
        return None if self.private else self.origin.topic

    @property
    def player(self) -> Player:
        if self.sender is None:
            raise RefusedError("anonymous")
        return self.sender

    @property
    def player_id(self) -> int | None:
        return self.sender.id if self.sender else None

    @property
    def own_chat(self) -> KnownChat:
        """The sender's private chat, which may not be open to us."""
        if self.sender_chat is None:
            raise RefusedError("anonymous")
        return self.sender_chat

    @property
    def texts(self) -> Texts:
        """The language of this chat, or the sender's if nobody else sees what they tapped."""
        if self.on_own_message and self.sender:
            return texts(self.sender.language)
        return texts((self.group or self.player).language)

    @property
    def own_texts(self) -> Texts:
        """For what only the sender sees."""
        return texts(self.sender.language) if self.sender else self.texts

    async def send(self, message: OutgoingMessage, once: str | None = None) -> None:
        await self.parts.send(self.tx, self.chat.id, message, once)

    async def say(self, page: Page, once: str | None = None, slot: str | None = None) -> None:
        """What answers an ephemeral message is ephemeral; after a tap it is never public."""
        if self.on_own_message:
            send = self.parts.delivery.ephemeral.send_secret
            self.tx.after_commit(partial(send, self.chat.id, self.receiver, page))
        elif self.origin.is_ephemeral:
            await self.say_to_sender(page)
        else:
            await self.send(self._reply(page, slot), once)

    async def say_to_sender(self, page: Page, once: str | None = None) -> None:
        """In a group: for the sender's eyes only where that works, and else for everyone.

        `once` holds only where it is known not to work.
        """
        ephemeral, group = self.parts.delivery.ephemeral, self.group
        allowed = group and (group.bot_is_admin or self.is_tap or self.origin.is_ephemeral)
        if ephemeral.available and allowed and self.sender:
            answer = partial(ephemeral.answer, self.chat.id, self.receiver, page, self._reply(page))
            self.tx.after_commit(answer)
        else:
            await self.send(self._reply(page), once)

    async def note_command(self) -> None:
        """It was meant for us, so a group that asks for tidying has it deleted."""
        if self._is_command and self.group and (message_id := self.origin.message_id):
            clutter = self.parts.delivery.letters.clutter
            await clutter.add(self.tx, self.chat, message_id, is_command=True)

    @property
    def receiver(self) -> Receiver:
        """The sender, as someone who may be sent an ephemeral message just now."""
        command_id = None if self.is_tap else self.origin.ephemeral_id
        return Receiver(self.origin.user_id or 0, self.topic, self.origin.query_id, command_id)

    def _reply(self, page: Page, slot: str | None = None) -> OutgoingMessage:
        reply_to = None if self.private or not self._is_command else self.origin.message_id or None
        return OutgoingMessage(
            page, topic=self.topic, reply_to=reply_to, asker=self.origin.user_id, slot=slot
        )

    def _change_ephemeral(self, page: Page | None) -> None:
        if self.is_tap and (message_id := self.origin.ephemeral_id) is not None:
            where = self.chat.id, self.receiver.user_id, message_id
            self.tx.after_commit(partial(self.parts.delivery.ephemeral.change, *where, page))

    async def show(self, page: Page) -> None:
        """In place of the menu whose button was tapped; else as a new message."""
        if self.is_tap and self.origin.ephemeral_id is not None:
            self._change_ephemeral(page)
        elif message_id := self._tapped_id():
            await self.send(OutgoingMessage(page, message_id))
        elif self.origin.buttons is None or self.origin.chat_id != self.chat.id:
            # No menu is in reach: a command, a message too old, or one from before a supergroup.
            await self.say(page)
        else:
            raise RefusedError("old-button")

    async def dismiss(self) -> None:
        """Remove the menu whose button was tapped."""
        self._change_ephemeral(None)
        if message_id := self._tapped_id():
            await self.send(OutgoingMessage(None, message_id))

    async def release_slot(self, slot: str) -> None:
        """If the tapped message is in this slot, later writes to the slot will leave it alone."""
        if await self.tx.outbox.in_slot(self.chat.id, slot) == self.origin.message_id:
            await self.tx.outbox.fill_slot(self.chat.id, slot, None, self.service.clock.now())

    async def prompt_to_start(self, key: str, url: str, subject: str) -> None:
        """Send someone whom the bot cannot write to from the group to the private chat."""
        if self.is_tap:
            self.toast(url=url)
        else:
            slot = prompt_slot(self.player.id, subject)
            prompt = come_to_chat_page(self.texts, key, self.player, self.own_chat.id, url)
            await self.say(prompt, once=slot, slot=slot)

    async def tell(self, words: Callable[[Texts], str]) -> None:
        """A toast for a tap, a message for a command. The words must hold no markup or name."""
        if self.is_tap:
            self.toast(words(self.own_texts))
        elif self._is_command:
            rows = [home_row(self.texts)] if self.private else []
            await self.say_to_sender(page([words(self.texts)], rows))

    def toast(self, text: str | None = None, url: str | None = None) -> None:
        """With `url`, the client opens that link to the bot. A command gets no toast."""
        self._toast = text, url

    def answer_later(self) -> None:
        """The handler has arranged for the tap's answer itself."""
        self._toast = None

    def finish(self) -> None:
        """After the commit: every tap is answered, or its button would spin."""
        if self.origin.query_id is not None and self._toast is not None:
            self.parts.delivery.toasts.answer(self.origin.query_id, *self._toast)

    async def repost(self, table: Table) -> None:
        await self.parts.delivery.screens.repost(self.tx, table, self.chat)

    async def plays_here(self, table: Table) -> bool:
        """Whether the sender is in the table's group, and is to have their hand there."""
        in_its_group = self.group is not None and self.group.id == table.group_id
        if not in_its_group or self.sender is None:
            return False
        return await self.parts.delivery.group_hands.is_wanted(self.tx, table, self.own_chat)

    async def show_hand_here(self, table: Table) -> None:
        """As a new message, if a bot that is no admin may send one just now."""
        delivery = self.parts.delivery
        to = self.receiver if self.is_tap or self.origin.is_ephemeral else None
        await delivery.group_hands.show(self.tx, table, self.own_chat, to)
        self.mention_slowness()

    def mention_slowness(self) -> None:
        queues = self.parts.delivery.lanes
        if queues.counts_ephemeral(self.chat.id) and queues.backlog(self.chat.id):
            self.toast(self.own_texts("toast-group-slow"))

    async def set_draft(self, table: Table, draft: str) -> None:
        await self.parts.delivery.screens.set_draft(self.tx, table, self.screen_chat, draft)

    async def touch(self, table_id: int) -> None:
        """Say that the tapped message stands for this table. If it is not its screen, it goes."""
        if message_id := self._tapped_id():
            await self.parts.delivery.screens.tapped(self.tx, table_id, self.chat, message_id)

    def role_in(self, chat_id: int) -> str | None:
        role = self._known_role(chat_id)
        return None if role == NO_ADMIN else role

    def require_admin(self, refusal: str) -> Group:
        if self.group is None or not self.is_admin():
            raise RefusedError(refusal)
        return self.group

    def is_admin(self) -> bool:
        """Of the group that the update came from. It may cost a call to Telegram."""
        if self.private or self.sender is None:
            return self.anonymous_admin
        role = self._known_role(self.chat.id)
        if role is None:
            raise RefusedError("role-unknown")
        return role in ADMIN_ROLES

    def _known_role(self, chat_id: int) -> str | None:
        member = chat_id, self.origin.user_id or 0
        if member not in self.roles:
            raise UnknownRoleError(*member)
        return self.roles[member]

    @property
    def _is_command(self) -> bool:
        return self.origin.is_request and not self.is_tap and self.origin.chat_id is not None

    def _tapped_id(self) -> int | None:
        """A group's message is everyone's, so it answers only to a button that is really on it."""
        here = self.is_tap and self.origin.chat_id == self.chat.id
        really = self.private or self.origin.data in (self.origin.buttons or ())
        return self.origin.message_id if here and really else None
