"""The buttons of a player's finished games."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Number


class HistoryCallback(CallbackData, prefix="y"):
    page: Number


class PastGameAction(StrEnum):
    SHOW = "show"
    STEP = "step"
    REVIEW = "review"
    RECORD = "record"
    FAIR_DEAL = "fair-deal"


class PastGameCallback(CallbackData, prefix="g"):
    """A finished game of the player's."""

    table: Number
    act: PastGameAction
    step: Number = 0
    #: The page of the history to go back to.
    page: Number = 0
    keep: bool = False
