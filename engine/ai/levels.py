"""The levels, and the one way to ask any of them for a move."""

from enum import StrEnum
from random import Random

from engine.ai.baselines import greedy_play, random_play
from engine.ai.beginner import beginner_play
from engine.ai.endgame import solve
from engine.ai.expert import expert_choice
from engine.ai.network import rated_plays
from engine.ai.playout import Play, Playout
from engine.ai.plays import is_forced
from engine.ai.sampling import move_of, random_for, sample_deal
from engine.moves import Move
from engine.view import View

#: How often medium makes the greedy player's move. It sets medium halfway from easy to expert.
_MEDIUM_HABIT = 0.5
_QUICK_ENDING_WORK = 1_000


class Level(StrEnum):
    RANDOM = "random"
    GREEDY = "greedy"
    EASY = "easy"
    MEDIUM = "medium"
    EXPERT = "expert"


def choose_move(view: View, level: Level, seed: int = 0, hurried: bool = False) -> Move:
    """A legal move that depends only on the arguments. The view's seat has to be to move.

    A `hurried` expert does not search, and is as quick as the other levels.
    """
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
            play = beginner_play(game, random)
        case Level.MEDIUM:
            play = _medium_play(game, random)
        case Level.EXPERT if hurried:
            play = _quick_play(game)
        case Level.EXPERT:
            play = expert_choice(view, random).play
    return move_of(view, play)


def _medium_play(game: Playout, random: Random) -> Play:
    """Now and then it makes the obvious move without a thought, though never in an ending."""
    if not game.is_ending and random.random() < _MEDIUM_HABIT:
        return greedy_play(game)
    return _quick_play(game)


def _quick_play(game: Playout) -> Play:
    options = list(rated_plays(game))
    return solve(game, options, _QUICK_ENDING_WORK).plays[0] if game.is_ending else options[0]
