"""What the lessons' buttons carry."""

from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.chat.play.callbacks import HandAction
from bot.chat.ui.callbacks import CardLetters
from bot.core.lessons.model import Lesson
from engine import Variant


class LessonCallback(CallbackData, prefix="ln"):
    """Begins a lesson, or with None offers the first game."""

    lesson: Lesson | None = None


class LessonHandCallback(CallbackData, prefix="lh"):
    """A button of a lesson's hand. It carries the whole position and the half-made move."""

    lesson: Lesson
    path: Annotated[str, Field(pattern="^[0-9]{0,9}$")] = ""
    #: The draft: the number of its step, a card for the rank of each pair, and the chosen cards.
    step: Annotated[int, Field(ge=0, le=3)]
    pairs: CardLetters = ""
    chosen: CardLetters = ""
    act: HandAction
    cards: CardLetters = ""
    targets: CardLetters = ""


class FirstGameCallback(CallbackData, prefix="lg"):
    variant: Variant
