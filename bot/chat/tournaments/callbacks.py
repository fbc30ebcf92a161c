"""What tournament buttons and links carry. Both outlive a release, so they can only be added to.

They name a tournament by its token, since whoever can name a group's tournament can enter it.
"""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.chat.ui.callbacks import Number
from bot.chat.ui.links import Links
from bot.core.tournaments.model import Tournament

#: `e_TOKEN` enters, and `e_TOKEN_ACTION` does that action.
LINK = "e_"

Token = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,32}$")]


class TournamentAction(StrEnum):
    ENTER = "enter"
    PAUSE = "pause"
    WITHDRAW = "withdraw"
    REMIND = "remind"
    SHOW = "show"
    #: From its private message back to the list.
    BACK = "back"
    PICTURE = "picture"
    START = "start"
    CANCEL = "cancel"
    OPTIONS = "options"
    CLOSE_OPTIONS = "close"


class TournamentCallback(CallbackData, prefix="T"):
    token: Token
    act: TournamentAction


class PlanCallback(CallbackData, prefix="To"):
    token: Token
    option: str
    value: str


class ConfirmCallback(CallbackData, prefix="Ta"):
    """The answer to "withdraw?" or "cancel?", which only the player who was asked can give."""

    token: Token
    act: TournamentAction
    player: Number
    confirmed: bool


class TournamentList(StrEnum):
    COMING = "coming"
    WINNERS = "winners"
    REGULARS = "regulars"


class TournamentListCallback(CallbackData, prefix="Tl"):
    shelf: TournamentList
    #: From 0.
    page: Number = 0


class NewTournamentCallback(CallbackData, prefix="Tn"):
    regular: bool = False


class NewInZoneCallback(CallbackData, prefix="Tz"):
    """Adds a regular tournament that goes by this time zone."""

    zone: str


class SeriesTab(StrEnum):
    """What a regular tournament's panel shows."""

    SUMMARY = "summary"
    DAY = "day"
    TIME = "time"
    ZONE = "zone"
    GAME = "game"
    REMOVAL = "removal"


class SeriesCallback(CallbackData, prefix="Ts"):
    """Chooses the option, if one is given, and shows the tab."""

    series: Number
    tab: SeriesTab
    option: str = ""
    value: str = ""


class CloseSeriesListCallback(CallbackData, prefix="Tc"):
    """From an admin's panel back to the list, which a bystander must not put in its place."""


class RemoveSeriesCallback(CallbackData, prefix="Tr"):
    series: Number


def link_to(links: Links, tournament: Tournament, deed: TournamentAction) -> str:
    suffix = "" if deed is TournamentAction.ENTER else f"_{deed}"
    return links.start(LINK + tournament.token + suffix)
