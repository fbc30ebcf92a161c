"""The buttons of a group's settings, and of being told of its tables."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Number


class GroupSettingCallback(CallbackData, prefix="s"):
    """One of a group's settings."""

    setting: str
    value: str


class SubscriptionCallback(CallbackData, prefix="gs"):
    """Stops the notices of one group."""

    group: Number
    #: The button is under a notice, and not on the list of groups.
    on_notice: bool = False


class QuietPart(StrEnum):
    ZONE = "zone"
    FIRST = "first"
    UNTIL = "until"
    OFF = "off"


class QuietHoursCallback(CallbackData, prefix="gq"):
    part: QuietPart
    #: Without one, the choices are shown.
    value: str = ""
