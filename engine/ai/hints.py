"""The expert's move, with a reason."""

from typing import NamedTuple

from engine.ai.deals import imagine, move_of, random_for
from engine.ai.expert import expert_choice
from engine.ai.explain import reason_for
from engine.ai.reasons import Reason
from engine.moves import Move
from engine.view import View


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hint(view: View, seed: int = 0) -> Hint:
    """The move of `choose_move` at the expert level. The view's seat has to be to move."""
    random = random_for(view, seed)
    game = imagine(view, random)
    play, secured = expert_choice(view, random)
    return Hint(move_of(view, play), reason_for(game, play, secured))
