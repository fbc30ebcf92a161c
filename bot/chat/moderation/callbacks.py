"""The buttons of reports and of /admin."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Number


class AdminScreen(StrEnum):
    MENU = "menu"


class AdminCallback(CallbackData, prefix="adm"):
    act: AdminScreen = AdminScreen.MENU
    #: A page's number, or the id of what the screen shows.
    number: Number = 0
