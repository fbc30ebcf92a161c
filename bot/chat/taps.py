"""What buttons carry. Old messages keep their buttons, so a format here can only be added to."""

from collections.abc import Iterable
from enum import StrEnum
from string import ascii_letters
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.core.online.model import Reaction
from engine import Card, Variant
from engine.ai import Level
from engine.cards import CARDS

#: Anything can arrive as a button's data, and SQLite takes no number past 64 bits.
Number = Annotated[int, Field(ge=0, lt=2**53)]
#: One letter for each card.
Letters = Annotated[str, Field(pattern="^[a-zA-Z]{0,6}$")]
#: The secret part of a link.
Token = Annotated[str, Field(pattern="^[a-zA-Z0-9_-]{0,32}$")]


def to_letters(cards: Iterable[Card]) -> str:
    return "".join(ascii_letters[card] for card in cards)


def from_letters(letters: str) -> tuple[Card, ...]:
    return tuple(CARDS[ascii_letters.index(letter)] for letter in letters)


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


class ResignTap(CallbackData, prefix="r"):
    """The answer to /resign, which only the player who was asked can give."""

    table: Number
    player: Number
    confirmed: bool


class Menu(StrEnum):
    HOME = "home"
    NEW_GAME = "new"
    COMPUTER = "computer"
    SETTINGS = "settings"
    TOURNAMENTS = "tournaments"
    RULES = "rules"
    HELP = "help"
    LANGUAGE = "language"
    PLAY = "play"
    CREATE = "create"
    TABLES = "tables"
    GAMES = "games"
    PROFILE = "profile"
    NAME = "name"
    STATS = "stats"
    TOP = "top"
    HISTORY = "history"
    OPPONENTS = "opponents"
    BLOCKED = "blocked"
    PRIVACY = "privacy"


class MenuTap(CallbackData, prefix="m"):
    menu: Menu
    #: The button's own message is worth keeping, so the menu comes as a new one.
    keep: bool = False


class RulesTap(CallbackData, prefix="v"):
    variant: Variant


class LanguageTap(CallbackData, prefix="l"):
    #: None follows the client again.
    language: str | None = None


class SettingTap(CallbackData, prefix="s"):
    """One of a group's settings."""

    setting: str
    value: str


class PreferenceTap(CallbackData, prefix="f"):
    """One of a player's own settings."""

    name: str
    value: str
    #: The menu to show again.
    menu: Menu


class PlayComputerTap(CallbackData, prefix="a"):
    """Starts a game with the player's saved choice."""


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
    #: 0 declines.
    number: Number
