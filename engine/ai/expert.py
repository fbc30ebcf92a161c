"""The strongest player: the policy names a few moves, and search chooses among them."""

from random import Random
from typing import NamedTuple

from engine.ai.deals import imagine
from engine.ai.ending import Trap, solve
from engine.ai.habits import habits_of
from engine.ai.playout import Play, Playout
from engine.ai.policy import rated_plays
from engine.ai.search import LATE_STOCK, Search
from engine.view import View

_ENDING_WORK = 30_000
_TRAP_WORK = 3_000
_SEARCH_WORK = 20_000
_CANDIDATES = 4
_FURTHEST_BEHIND = 4.0
#: How much chance a move has to gain in the search for each unit that the policy has it behind.
_TRUST = 0.005


class Choice(NamedTuple):
    play: Play
    #: What the solver proved that the move secures: 1 a win, 0.5 a draw, 0 nothing.
    secured: float = 0


def read_table(view: View, random: Random) -> tuple[Playout, dict[int, float] | None]:
    """A deal that agrees with the view, and with two seats the odds of the rival's cards."""
    game = imagine(view, random)
    if view.rules.players > 2:
        return game, None
    odds, game.straightforward = habits_of(view, game)
    return game, odds


def expert_choice(view: View, random: Random) -> Choice:
    game, odds = read_table(view, random)
    behind = rated_plays(game)
    options = list(behind)
    if game.is_ending:
        options, secured = solve(game, options, _ENDING_WORK)
        trap = None
        if len(options) > 1:
            trap = Trap(game.turn, _TRAP_WORK).first_that_wins(game, options)
        return Choice(options[0] if trap is None else trap, secured)
    options = [play for play in options[:_CANDIDATES] if behind[play] < _FURTHEST_BEHIND]
    if len(options) == 1:
        return Choice(options[0])
    search = Search(game, odds, random, _SEARCH_WORK)
    chances = search.chances(options, 24, at_once=game.stock > LATE_STOCK)
    merit = {
        play: chance - _TRUST * behind[play] for play, chance in zip(options, chances, strict=True)
    }
    return Choice(max(options, key=merit.__getitem__))
