"""Computer players. Each gets a seat's `View` and nothing else, so none can see a hidden card."""

from engine import _moved
from engine.ai.flaws import Flaw
from engine.ai.hints import Hint, Reason, hint
from engine.ai.levels import Level, choose_move
from engine.ai.mistakes import GoodMove, Mistake, Review, review, review_game

__all__ = [
    "Flaw", "GoodMove", "Hint", "Level", "Mistake", "Reason", "Review", "choose_move", "hint",
    "review", "review_game",
]  # fmt: skip

_moved.install()
