"""The buttons of menus and settings."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from engine import Variant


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
