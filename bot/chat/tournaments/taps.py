"""What tournament buttons and links carry. Both outlive a release, so they can only be added to.

They name a tournament by its token, since whoever can name a group's tournament can enter it.
"""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.chat.links import Links
from bot.chat.taps import Number
from bot.core.tournaments.model import Tournament

#: `e_TOKEN` enters, and `e_TOKEN_DEED` does that deed.
LINK = "e_"

Token = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,32}$")]


class Deed(StrEnum):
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


class DeedTap(CallbackData, prefix="T"):
    token: Token
    act: Deed


class PlanTap(CallbackData, prefix="To"):
    token: Token
    option: str
    value: str


class AnswerTap(CallbackData, prefix="Ta"):
    """The answer to "withdraw?" or "cancel?", which only the player who was asked can give."""

    token: Token
    act: Deed
    player: Number
    confirmed: bool


class Shelf(StrEnum):
    COMING = "coming"
    WINNERS = "winners"
    REGULARS = "regulars"


class ListTap(CallbackData, prefix="Tl"):
    shelf: Shelf
    #: From 0.
    page: Number = 0


class NewTap(CallbackData, prefix="Tn"):
    regular: bool = False


class NewInZoneTap(CallbackData, prefix="Tz"):
    """Adds a regular tournament that goes by this time zone."""

    zone: str


class Tab(StrEnum):
    """What a regular tournament's panel shows."""

    SUMMARY = "summary"
    DAY = "day"
    TIME = "time"
    ZONE = "zone"
    GAME = "game"
    REMOVAL = "removal"


class SeriesTap(CallbackData, prefix="Ts"):
    """Chooses the option, if one is given, and shows the tab."""

    series: Number
    tab: Tab
    option: str = ""
    value: str = ""


class CloseRegularsTap(CallbackData, prefix="Tc"):
    """From an admin's panel back to the list, which a bystander must not put in its place."""


class RemoveSeriesTap(CallbackData, prefix="Tr"):
    series: Number


def link_to(links: Links, tournament: Tournament, deed: Deed) -> str:
    return links.start(LINK + tournament.token + ("" if deed is Deed.ENTER else f"_{deed}"))
