"""The buttons of reports and of /admin."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import Number
from bot.core.moderation.model import ReportReason, SanctionKind


class ReportCallback(CallbackData, prefix="rp"):
    """What is still missing is asked for. Without a table, the last game of the two is meant."""

    table: Number | None = None
    player: Number | None = None
    reason: ReportReason | None = None
    #: The button's own message is worth keeping, so the question comes as a new one.
    keep: bool = False


class AdminScreen(StrEnum):
    MENU = "menu"
    REPORTS = "reports"
    FIND = "find"
    SUSPECTS = "suspects"
    LOG = "log"


class AdminCallback(CallbackData, prefix="adm"):
    act: AdminScreen = AdminScreen.MENU
    #: Of the page.
    number: Number = 0


class ModerateAction(StrEnum):
    SHOW = "show"
    IMPOSE = "impose"
    LIFT = "lift"
    RECORD = "record"
    CLOSE = "close"
    REOPEN = "reopen"


class ModerateCallback(CallbackData, prefix="mod"):
    """A player's page in /admin, with the report that led there, if one did."""

    player: Number
    report: Number = 0
    act: ModerateAction = ModerateAction.SHOW
    kind: SanctionKind | None = None
    sanction: Number = 0
