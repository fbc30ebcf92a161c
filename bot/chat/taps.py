"""What buttons carry. Old messages keep their buttons, so a format here can only be added to."""

from collections.abc import Iterable
from enum import StrEnum
from string import ascii_letters
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from engine import Card, Variant
from engine.ai import Level
from engine.cards import CARDS

#: Anything can arrive as a button's data, and SQLite takes no number past 64 bits.
Number = Annotated[int, Field(ge=0, lt=2**53)]
#: One letter for each card.
Letters = Annotated[str, Field(pattern="^[a-zA-Z]{0,6}$")]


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
