"""The buttons of a hand, a lobby and a table."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.taps.fields import Letters, Number
from engine.ai import Level


class Act(StrEnum):
    """What a button of the hand does."""

    # Whole moves, named as their verbs.
    LEAD = "lead"
    BEAT = "beat"
    TAKE = "take"
    ADD = "add"
    PASS = "pass"
    TRANSFER = "transfer"
    # Steps towards a move, read against the half-made one.
    CARD = "card"
    PAIRS = "pairs"
    SEVERAL = "several"
    BEAT_WITH = "with"
    DONE = "done"
    BACK = "back"
    # Open at any time.
    WITHDRAW = "withdraw"
    ASK_RESIGN = "ask"
    RESIGN = "resign"
    STAY = "stay"
    HINT = "hint"


class HandTap(CallbackData, prefix="h"):
    table: Number
    #: The table's version when the keyboard was drawn.
    version: Number
    act: Act
    cards: Letters = ""
    targets: Letters = ""


def hand_data(table: int, version: int, act: Act, cards: str, targets: str) -> str:
    """What `HandTap` packs to. A model for each button would cost as much as the rest of a hand."""
    return f"h:{table}:{version}:{act}:{cards}:{targets}"


class TableAct(StrEnum):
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


class TableTap(CallbackData, prefix="t"):
    table: Number
    act: TableAct


class Panel(StrEnum):
    """What a lobby's message shows."""

    LOBBY = "lobby"
    OPTIONS = "options"
    COMPUTERS = "computers"


class PanelTap(CallbackData, prefix="p"):
    table: Number
    panel: Panel


class OptionTap(CallbackData, prefix="o"):
    table: Number
    option: str
    value: str


class ComputerSeatTap(CallbackData, prefix="c"):
    table: Number
    #: None removes the computers.
    level: Level | None = None


class WhichTableTap(CallbackData, prefix="w"):
    """The answer to "Which table?". Anyone may use it, but only the asker's takes it away."""

    table: Number
    act: TableAct
    #: 0 for someone who asked anonymously.
    player: Number


class CancelTap(CallbackData, prefix="tc"):
    """The answer to an admin's /cancel in a running game."""

    table: Number
    #: 0 for an anonymous admin: any admin may answer, and is not named.
    player: Number
    confirmed: bool


class ResignTap(CallbackData, prefix="r"):
    """The answer to /resign, which only the player who was asked can give."""

    table: Number
    player: Number
    confirmed: bool
