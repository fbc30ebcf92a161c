"""The buttons of a lobby, a table and the lists of tables."""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.chat.ui.callbacks import Number, Token
from bot.core.tables.model import Side
from engine import Variant
from engine.ai import Level


class TableAction(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    CANCEL = "cancel"
    SHOW = "show"
    RULES = "rules"
    REMATCH = "rematch"
    REVIEW = "review"
    LIST = "list"
    UNLIST = "unlist"
    UNWATCH = "unwatch"
    # The hand's last row turns into the reactions, and back.
    REACTIONS = "reactions"
    FOOTER = "footer"
    MUTE = "mute"
    UNMUTE = "unmute"
    FAIR_DEAL = "fair-deal"
    PHRASES = "phrases"
    NEXT = "next"
    UNQUEUE = "unqueue"
    DURAK_LEAVES = "durak-leaves"
    DURAK_STAYS = "durak-stays"


class TableCallback(CallbackData, prefix="t"):
    table: Number
    act: TableAction


class Panel(StrEnum):
    """What a lobby's message shows."""

    LOBBY = "lobby"
    OPTIONS = "options"
    COMPUTERS = "computers"
    PLAYERS = "players"
    # The sections of the options.
    GAME = "game"
    CUSTOMS = "customs"
    LEAD = "lead"
    TABLE = "table"


class PanelCallback(CallbackData, prefix="p"):
    table: Number
    panel: Panel


class OptionCallback(CallbackData, prefix="o"):
    table: Number
    option: str
    value: str


class ComputerSeatCallback(CallbackData, prefix="c"):
    table: Number
    #: None removes the computers.
    level: Level | None = None


class SideCallback(CallbackData, prefix="sd"):
    table: Number
    #: None leaves it to be drawn.
    side: Side | None = None


class ComputerSideCallback(CallbackData, prefix="sc"):
    table: Number
    side: Side
    level: Level


class RemoveCallback(CallbackData, prefix="rm"):
    table: Number
    player: Number
    undo: bool


class WhichTableCallback(CallbackData, prefix="w"):
    """The answer to "Which table?". Anyone may use it, but only the asker's takes it away."""

    table: Number
    act: TableAction
    #: 0 for someone who asked anonymously.
    player: Number


class CancelCallback(CallbackData, prefix="tc"):
    """The answer to an admin's /cancel in a running game."""

    table: Number
    #: 0 for an anonymous admin: any admin may answer, and is not named.
    player: Number
    confirmed: bool


class CreateCallback(CallbackData, prefix="n"):
    """Opens a table outside any group."""

    variant: Variant | None = None
    public: bool = False


class TableListCallback(CallbackData, prefix="b"):
    """One page of the public tables. A filter that is None lets anything through."""

    running: bool = False
    variant: Variant | None = None
    seats: Annotated[int, Field(ge=2, le=6)] | None = None
    clock: bool | None = None
    page: Number = 0


class OpenTableAction(StrEnum):
    JOIN = "join"
    WATCH = "watch"
    REMATCH = "rematch"
    DECLINE = "decline"
    NEXT = "next"


class OpenTableCallback(CallbackData, prefix="d"):
    """A way to a table from a message that is not its screen."""

    table: Number
    act: OpenTableAction
    #: Needed for a table that is not public.
    token: Token = ""
