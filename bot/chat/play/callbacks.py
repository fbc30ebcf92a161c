"""The buttons of a hand."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.callbacks import CardLetters, Number


class HandAction(StrEnum):
    """What a button of the hand does."""

    # Whole moves, named as their verbs.
    LEAD = "lead"
    BEAT = "beat"
    TAKE = "take"
    ADD = "add"
    PASS = "pass"
    TRANSFER = "transfer"
    SHOW = "show"
    # Steps towards a move, read against the half-made one.
    CARD = "card"
    PAIRS = "pairs"
    SEVERAL = "several"
    BEAT_WITH = "with"
    DONE = "done"
    BACK = "back"
    # Open at any time.
    WITHDRAW = "withdraw"
    ASK_RESIGN = "ask"
    RESIGN = "resign"
    STAY = "stay"
    HINT = "hint"


class HandCallback(CallbackData, prefix="h"):
    table: Number
    #: The table's version when the keyboard was drawn.
    version: Number
    act: HandAction
    cards: CardLetters = ""
    targets: CardLetters = ""


def hand_data(table: int, version: int, act: HandAction, cards: str, targets: str) -> str:
    """What `HandCallback` packs to. A model a button would cost as much as the rest of a hand."""
    return f"h:{table}:{version}:{act}:{cards}:{targets}"


class ResignCallback(CallbackData, prefix="r"):
    """The answer to /resign, which only the player who was asked can give."""

    table: Number
    player: Number
    confirmed: bool


class PlayHereCallback(CallbackData, prefix="ph"):
    """Shows the hand of whoever taps it, inside the group."""

    table: Number
