"""Choosing a move between two seats once the stock is empty."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.ai.baselines import greedy_play
from engine.ai.bits import cost_key
from engine.ai.playout import Play, Playout
from engine.ai.plays import likely_plays, plays
from engine.ai.solver import MAX_DEPTH, OutOfWorkError, Solver
from engine.cards import Mask

WIN, DRAW = 1.0, 0.5


class Solution(NamedTuple):
    #: The moves that are still worth considering, in the order in which they were given.
    plays: list[Play]
    #: What each of them is proved to secure: `WIN`, `DRAW`, or 0 for nothing.
    secured: float = 0


def solve(game: Playout, favourites: Sequence[Play], work: int) -> Solution:
    """Look for a forced win and then for forced draws, trying `favourites` first."""
    solver, seat = Solver(game, work), game.turn
    options = list(favourites)
    # A large hand can have thousands of beats, which no budget would get through.
    if game.hands[seat].bit_count() <= 14:
        options += [play for play in plays(game) if play not in favourites]
    for goal in (WIN, DRAW):
        proved, undecided = [], []
        for play in options:
            if not solver.work and play not in favourites:
                break
            # One hard move must leave some work for the others.
            spare = solver.work // 3
            solver.work -= spare
            try:
                if solver.wins(game.after(play), seat, draw_ok=goal == DRAW):
                    proved.append(play)
            except OutOfWorkError:
                undecided.append(play)
            solver.work = max(solver.work, 0) + spare
            if proved and goal == WIN:
                break
        if proved:
            return Solution(proved, goal)
        if hopeful := [play for play in undecided if play in favourites]:
            return Solution(hopeful)
    return Solution(list(favourites))


class SearchAgainstGreedy:
    """Finds wins that are not forced, but that a greedy rival would walk into."""

    def __init__(self, seat: int, work: int) -> None:
        self.work = work
        self._seat = seat
        self._failed: set[tuple[Mask, ...]] = set()

    def first_that_wins(self, game: Playout, options: Sequence[Play]) -> Play | None:
        with suppress(OutOfWorkError):
            return next((play for play in options if self.wins(game.after(play))), None)
        return None

    def wins(self, game: Playout, depth: int = 0) -> bool:
        """Plays on in `game`. Raises `OutOfWorkError`."""
        while not game.over and game.turn != self._seat:
            game.play(greedy_play(game))
        if game.over:
            return not game.hands[self._seat] and game.live == 1
        key = (*game.hands, game.table, game.unbeaten, game.taken, game.defender)
        if key in self._failed:
            return False
        self._failed.add(key)
        options = sorted(likely_plays(game), key=cost_key)
        self.work -= len(options)
        if self.work < 0 or depth > MAX_DEPTH:
            raise OutOfWorkError
        if any(self.wins(game.after(play), depth + 1) for play in options):
            self._failed.remove(key)
            return True
        return False
