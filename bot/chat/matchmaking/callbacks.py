"""What the buttons of a search and of an alert carry."""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.core.matchmaking.model import Wish
from engine import Variant

_VARIANTS = {"s": Variant.SIMPLE, "i": Variant.THROW_IN, "t": Variant.TRANSFER}


class SearchAction(StrEnum):
    LOOK = "look"
    CANCEL = "cancel"
    #: It ends the search.
    COMPUTER = "computer"
    #: The computer, while the search goes on.
    MEANWHILE = "meanwhile"
    ACCEPT = "accept"
    NO_ALERT = "no-alert"


class SearchCallback(CallbackData, prefix="q"):
    act: SearchAction
    variant: Variant | None = None


class WishAction(StrEnum):
    LOOK = "look"
    #: Look, and make it what Play now looks for.
    CHOOSE = "choose"
    ALERT = "alert"


class WishCallback(CallbackData, prefix="qw"):
    """It carries the whole wish, so a tap on an old message gives what that message showed."""

    act: WishAction
    #: A letter for each variant, and a digit for each number of seats.
    games: Annotated[str, Field(pattern="^[sit0-9]{0,13}$")]

    @classmethod
    def of(cls, act: WishAction, wish: Wish) -> "WishCallback":
        letters = [letter for letter, variant in _VARIANTS.items() if variant in wish.variants]
        return cls(act=act, games="".join([*letters, *map(str, wish.seats)]))

    @property
    def wish(self) -> Wish:
        variants = (_VARIANTS[letter] for letter in self.games if letter in _VARIANTS)
        return Wish.of(variants, map(int, filter(str.isdigit, self.games)))
