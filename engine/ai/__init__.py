"""Computer players. Each gets a seat's `View` and nothing else, so none can see a hidden card."""

from engine import _moved
from engine.ai.hints import Hint, Reason, hint
from engine.ai.levels import Level, choose_move
from engine.ai.mistakes import Mistake, review

__all__ = ["Hint", "Level", "Mistake", "Reason", "choose_move", "hint", "review"]

_moved.install()
