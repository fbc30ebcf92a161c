"""The buttons of settings, and of a player's own data."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Menu, Number, Token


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


class LinkGuestCallback(CallbackData, prefix="z"):
    """The answer to a web guest's wish to be linked."""

    code: Token
    #: The digits keyed in so far, or 0 for none.
    number: Number = 0
    declines: bool = False


class LinkAnywayCallback(CallbackData, prefix="zl"):
    """The yes to what linking will lose."""

    code: Token
    number: Number
    #: The checksum of the losses that were shown.
    losses: Number
