"""The buttons of a puzzle."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.play.callbacks import HandAction
from bot.chat.ui.callbacks import CardLetters, Number


class PuzzleAction(StrEnum):
    RETRY = "retry"
    SOLUTION = "solution"
    #: Asks whether to show the solution, and the answer "no".
    GIVE_UP = "give-up"
    RESUME = "resume"


class PuzzleCallback(CallbackData, prefix="pz"):
    attempt: Number
    #: The attempt's version when the keyboard was drawn.
    version: Number
    act: HandAction | PuzzleAction
    cards: CardLetters = ""
    targets: CardLetters = ""


class MissedWinCallback(CallbackData, prefix="pw"):
    """Opens a position of a finished game as a puzzle."""

    table: Number
    index: Number
