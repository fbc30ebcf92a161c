"""The levels, and the one way to ask any of them for a move."""

from enum import StrEnum
from math import exp
from random import Random

from engine.ai.baselines import greedy_play, random_play
from engine.ai.endgame import solve
from engine.ai.expert import expert_choice
from engine.ai.network import rated_plays
from engine.ai.playout import Play, Playout
from engine.ai.plays import is_forced
from engine.ai.sampling import move_of, random_for, sample_deal
from engine.moves import Move
from engine.view import View

#: How often easy makes the greedy player's move.
_GREEDY_SHARE = 0.5
_MEDIUM_ENDING_WORK = 1_000


class Level(StrEnum):
    RANDOM = "random"
    GREEDY = "greedy"
    EASY = "easy"
    MEDIUM = "medium"
    EXPERT = "expert"


def choose_move(view: View, level: Level, seed: int = 0) -> Move:
    """A legal move that depends only on the arguments. The view's seat has to be to move."""
    random = random_for(view, seed)
    game = sample_deal(view, random)
    match Level(level):
        case Level.RANDOM:
            play = random_play(game, random)
        case Level.GREEDY:
            play = greedy_play(game)
        case _ if is_forced(game):
            play = greedy_play(game)
        case Level.EASY:
            play = _easy_play(game, random)
        case Level.MEDIUM:
            play = _medium_play(game)
        case Level.EXPERT:
            play = expert_choice(view, random).play
    return move_of(view, play)


def _easy_play(game: Playout, random: Random) -> Play:
    """The obvious move or one that looks good, so its mistakes are those of a person."""
    if random.random() < _GREEDY_SHARE:
        return greedy_play(game)
    behind = {play: gap for play, gap in rated_plays(game).items() if gap < 3}
    return random.choices(list(behind), [exp(-gap) for gap in behind.values()])[0]


def _medium_play(game: Playout) -> Play:
    options = list(rated_plays(game))
    return solve(game, options, _MEDIUM_ENDING_WORK).plays[0] if game.is_ending else options[0]
