"""The buttons of online play: finding a game, other people, and one's own past and data."""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.chat.taps.fields import Number, Token
from bot.core.social.model import Reaction
from engine import Variant


class SearchAct(StrEnum):
    LOOK = "look"
    CANCEL = "cancel"
    COMPUTER = "computer"


class SearchTap(CallbackData, prefix="q"):
    act: SearchAct
    variant: Variant | None = None


class CreateTap(CallbackData, prefix="n"):
    """Opens a table outside any group."""

    variant: Variant | None = None
    public: bool = False


class ListTap(CallbackData, prefix="b"):
    """One page of the public tables. A filter that is None lets anything through."""

    running: bool = False
    variant: Variant | None = None
    seats: Annotated[int, Field(ge=2, le=6)] | None = None
    clock: bool | None = None
    page: Number = 0


class DoorAct(StrEnum):
    JOIN = "join"
    WATCH = "watch"
    REMATCH = "rematch"
    DECLINE = "decline"


class DoorTap(CallbackData, prefix="d"):
    """A way to a table from a message that is not its screen."""

    table: Number
    act: DoorAct
    #: Needed for a table that is not public.
    token: Token = ""


class InviteTap(CallbackData, prefix="j"):
    """Asks whom to invite to this lobby."""

    table: Number


class PersonAct(StrEnum):
    SHOW = "show"
    INVITE = "invite"
    BLOCK = "block"
    UNBLOCK = "unblock"


class PersonTap(CallbackData, prefix="u"):
    player: Number
    act: PersonAct
    #: The lobby to invite to; None opens a new one.
    table: Number | None = None


class BlockedTap(CallbackData, prefix="ub"):
    page: Number


class Reply(StrEnum):
    SHOW = "show"
    ACCEPT = "accept"
    DECLINE = "decline"
    MUTE = "mute"
    BLOCK = "block"


class InvitationTap(CallbackData, prefix="i"):
    invitation: Number
    act: Reply


class ReactionTap(CallbackData, prefix="e"):
    table: Number
    reaction: Reaction


class TopTap(CallbackData, prefix="k"):
    #: A group's board has none.
    variant: Variant | None = None
    page: Number = 0


class HistoryTap(CallbackData, prefix="y"):
    page: Number


class PastAct(StrEnum):
    SHOW = "show"
    STEP = "step"
    REVIEW = "review"
    RECORD = "record"


class PastTap(CallbackData, prefix="g"):
    """A finished game of the player's."""

    table: Number
    act: PastAct
    step: Number = 0
    #: The page of the history to go back to.
    page: Number = 0
    keep: bool = False


class DataAct(StrEnum):
    OLD_NAME = "name"
    EXPORT = "export"
    ASK_ERASE = "ask"
    ERASE = "erase"


class DataTap(CallbackData, prefix="x"):
    act: DataAct
    #: Whose data was meant: someone who comes back after erasing is a new player.
    player: Number


class GuestTap(CallbackData, prefix="z"):
    """The answer to a web guest's wish to be linked."""

    code: Token
    #: The digits keyed in so far, or 0 for none.
    number: Number = 0
    declines: bool = False


class LinkAnywayTap(CallbackData, prefix="zl"):
    """The yes to what linking will lose."""

    code: Token
    number: Number
    #: The checksum of the losses that were shown.
    losses: Number
