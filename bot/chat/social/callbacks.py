"""The buttons of friends, profiles, invitations, blocks and reactions."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Number, Token
from bot.core.social.model import FriendAction, Phrase, Reaction


class InviteCallback(CallbackData, prefix="j"):
    """Asks whom to invite to this lobby."""

    table: Number


class PersonAction(StrEnum):
    SHOW = "show"
    INVITE = "invite"
    PARTNER = "partner"
    BLOCK = "block"
    UNBLOCK = "unblock"


class PersonCallback(CallbackData, prefix="u"):
    player: Number
    act: PersonAction
    #: The lobby to invite to; None opens a new one.
    table: Number | None = None


class FriendsCallback(CallbackData, prefix="fl"):
    page: Number


class ProfileAction(StrEnum):
    SHOW = "show"
    GRAPH = "graph"
    #: These two ask first.
    REMOVE = "remove"
    BLOCK = "block"


class ProfileCallback(CallbackData, prefix="fp"):
    key: Token
    act: ProfileAction
    #: The profile comes as a new message.
    keep: bool = False


class ShownOn(StrEnum):
    PROFILE = "profile"
    LIST = "list"
    RESULT = "result"


class FriendCallback(CallbackData, prefix="fr"):
    key: Token
    act: FriendAction
    #: The screen that the button is on, which is then drawn again.
    on: ShownOn = ShownOn.PROFILE
    page: Number = 0


class BlockedCallback(CallbackData, prefix="ub"):
    page: Number


class InvitationAction(StrEnum):
    SHOW = "show"
    ACCEPT = "accept"
    DECLINE = "decline"
    MUTE = "mute"
    BLOCK = "block"


class InvitationCallback(CallbackData, prefix="i"):
    invitation: Number
    act: InvitationAction


class ReactionCallback(CallbackData, prefix="e"):
    table: Number
    reaction: Reaction


class PhraseCallback(CallbackData, prefix="ep"):
    table: Number
    phrase: Phrase
