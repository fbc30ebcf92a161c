"""Who has sent an update, from where, and with what rights."""

from dataclasses import dataclass

from aiogram.enums import ChatMemberStatus

from bot.chat.delivery.ephemeral import Receiver
from bot.chat.intake.origin import Origin
from bot.chat.ui.links import Links
from bot.chat.ui.services import ChatServices
from bot.core.chat_state import KnownChat
from bot.core.groups.model import Group
from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError
from bot.core.service import Service
from bot.core.store import Transaction
from bot.i18n import Texts, texts

#: By chat and user: what Telegram said about a member, or None if it would not say.
Roles = dict[tuple[int, int], str | None]
#: All that the list of admins tells of someone who is not on it.
NO_ADMIN = "no-admin"
ADMIN_ROLES = (ChatMemberStatus.CREATOR, ChatMemberStatus.ADMINISTRATOR)


class UnknownRoleError(Exception):
    """No transaction waits on Telegram: this one is undone, and run again with the answer."""

    def __init__(self, chat_id: int, user_id: int) -> None:
        super().__init__(chat_id, user_id)
        self.member = chat_id, user_id


@dataclass(slots=True)
class UpdateSource:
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

    @property
    def receiver(self) -> Receiver:
        """The sender, as someone who may be sent an ephemeral message just now."""
        command_id = None if self.is_tap else self.origin.ephemeral_id
        return Receiver(self.origin.user_id or 0, self.topic, self.origin.query_id, command_id)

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
