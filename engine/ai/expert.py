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


class _Effort(NamedTuple):
    moves: int
    #: In the policy's log-odds. A move that is further behind its best is not tried.
    furthest_behind: float
    #: The chance that a move has to gain in the search for each unit that it is behind.
    trust: float
    deals: int
    work: int


# Search gains most in the last bouts before the stock runs out, so the work goes there.
_EARLY = _Effort(moves=3, furthest_behind=2.5, trust=0.01, deals=24, work=6_000)
_LATE = _Effort(moves=5, furthest_behind=5, trust=0.005, deals=40, work=40_000)
_ENDING_WORK = 40_000
_TRAP_WORK = 3_000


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
    effort = _LATE if game.stock <= LATE_STOCK else _EARLY
    handicaps = {
        play: effort.trust * behind[play]
        for play in options[: effort.moves]
        if behind[play] < effort.furthest_behind
    }
    if len(handicaps) == 1:
        return Choice(options[0])
    return Choice(Search(game, odds, random, effort.work).race(handicaps, effort.deals))
