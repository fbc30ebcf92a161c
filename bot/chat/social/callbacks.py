"""The buttons of invitations, blocks and reactions."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Number
from bot.core.social.model import Phrase, Reaction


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
