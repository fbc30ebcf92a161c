"""The buttons of announcements."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Number


class AnnouncementAction(StrEnum):
    OPEN = "open"
    WRITE = "write"
    PREVIEW = "preview"
    DISCARD = "discard"
    SEND = "send"
    PROGRESS = "progress"
    STOP = "stop"


class AnnouncementCallback(CallbackData, prefix="ann"):
    """For operators."""

    act: AnnouncementAction = AnnouncementAction.OPEN
    announcement: Number = 0
    #: Whose text to write. None is the one for everyone else.
    language: str | None = None


class AnnouncementLogCallback(CallbackData, prefix="anl"):
    page: Number = 0


class OptOutCallback(CallbackData, prefix="anm"):
    """On the announcement itself."""

    announcement: Number
    mute: bool = True
