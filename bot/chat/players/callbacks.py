"""The buttons of settings, and of a player's own data."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Menu, Number


class LanguageCallback(CallbackData, prefix="l"):
    #: None follows the client again.
    language: str | None = None


class PreferenceCallback(CallbackData, prefix="f"):
    """One of a player's own settings."""

    name: str
    value: str
    #: The menu to show again.
    menu: Menu


class AccountAction(StrEnum):
    OLD_NAME = "name"
    EXPORT = "export"
    ASK_ERASE = "ask"
    ERASE = "erase"


class AccountCallback(CallbackData, prefix="x"):
    act: AccountAction
    #: Whose data was meant: someone who comes back after erasing is a new player.
    player: Number
