"""What the boards' buttons carry."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Number
from bot.core.boards.model import Period


class BoardCallback(CallbackData, prefix="kp"):
    """In a group it opens the group's board, and in private everyone's."""

    #: None is all time.
    period: Period | None = None
    page: Number = 0
