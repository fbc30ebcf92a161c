"""The expert's move, with a reason."""

from typing import NamedTuple

from engine.ai.levels import Level, choose_move
from engine.ai.reasons import Reason
from engine.moves import Move
from engine.view import View


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hint(view: View, seed: int = 0) -> Hint:
    return Hint(choose_move(view, Level.EXPERT, seed), Reason.BEST_CHANCES)
