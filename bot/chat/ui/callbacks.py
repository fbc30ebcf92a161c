"""What buttons carry. Old messages keep their buttons, so a format can only be added to."""

from collections.abc import Iterable
from enum import StrEnum
from string import ascii_letters
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from engine import Card
from engine.cards import CARDS

#: Anything can arrive as a button's data, and SQLite takes no number past 64 bits.
Number = Annotated[int, Field(ge=0, lt=2**53)]
#: One letter for each card.
CardLetters = Annotated[str, Field(pattern="^[a-zA-Z]{0,6}$")]
#: The secret part of a link.
Token = Annotated[str, Field(pattern="^[a-zA-Z0-9_-]{0,32}$")]


def to_letters(cards: Iterable[Card]) -> str:
    return "".join(ascii_letters[card] for card in cards)


def from_letters(letters: str) -> tuple[Card, ...]:
    return tuple(CARDS[ascii_letters.index(entry)] for entry in letters)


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
    REPORT = "report"
    NOTIFY = "notify"
    LEARN = "learn"
    PUZZLE = "puzzle"
    PUZZLES = "puzzles"
    FRIENDS = "friends"
    ALERT = "alert"
    MORE = "more"
    VARIANT = "variant"


class MenuCallback(CallbackData, prefix="m"):
    menu: Menu
    #: The button's own message is worth keeping, so the menu comes as a new one.
    keep: bool = False
