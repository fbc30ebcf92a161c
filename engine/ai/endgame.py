"""Choosing a move between two seats once the stock is empty."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.ai.baselines import greedy_play
from engine.ai.bits import cost_key
from engine.ai.ending_moves import work_of_covers, work_of_leads, work_of_piles
from engine.ai.playout import TRANSFER, Play, Playout
from engine.ai.plays import likely_plays, plays, subsets
from engine.ai.race import RaceSolver
from engine.ai.solver import MAX_DEPTH, OutOfWorkError, Solver
from engine.cards import Mask, same_ranks

WIN, DRAW = 1.0, 0.5
#: Moves are tried in rounds, with this part of the work for the first of them and less for each
#: later one, so that a hard move does not hide an easy win.
_ROUNDS = (64, 8, 2, 1)
#: What it costs to make a move on a copy of the game, and the least that a try is given.
_MOVE_WORK, _LEAST_WORK = 3, 40
#: From this many idle bouts on, the cards may be going round in circles. A win should then be a
#: short one, and a draw one that discards.
_CIRCLING = 4


class Solution(NamedTuple):
    #: The moves that are still worth considering, in the order in which they were given.
    plays: list[Play]
    #: What each of them is proved to secure: `WIN`, `DRAW`, or 0 for nothing.
    secured: float = 0


def solve(game: Playout, favourites: Sequence[Play], work: int) -> Solution:
    """Look for a forced win and then for forced draws, trying `favourites` first."""
    return search_ending(game, favourites, work)[0]


def search_ending(game: Playout, favourites: Sequence[Play], work: int) -> tuple[Solution, bool]:
    """As `solve`, and whether the search finished: it proved that no legal move secures more."""
    circling = game.idle_bouts >= _CIRCLING and game.rules.allows_transfer
    solver, options = Solver(game, work), list(favourites)
    listed = (listing := _work_of_listing(game)) <= work // 4
    if listed:
        solver.work -= listing
        options += sorted(set(plays(game)).difference(options), key=lambda p: (cost_key(p), p))
    for_draws = work // 16
    solver.work -= for_draws
    wins, undecided = _sift(solver, game, options, WIN)
    solver.work += for_draws
    if wins:
        quickest = RaceSolver(game, solver.work).quickest(game, options) if circling else None
        return Solution(wins if quickest is None else [quickest], WIN), True
    if hopeful := [play for play in undecided if play in favourites]:
        return Solution(hopeful), False
    draws, unknown = _sift(solver, game, options, DRAW)
    if draws:
        if circling and game.turn == game.defender:
            draws = [play for play in draws if play and not play & TRANSFER] or draws
        return Solution(draws, DRAW), listed and not undecided
    return Solution(unknown or list(favourites)), listed and not unknown


def _work_of_listing(game: Playout) -> int:
    hand = game.hands[game.turn]
    if not game.table:
        return 2 * work_of_leads(game.rules.variant, hand, game.room)
    if game.turn == game.defender:
        attack = game.unbeaten
        parts = subsets(attack, attack.bit_count()) if game.rules.allows_partial_beat else [attack]
        return sum(work_of_covers(part, hand) for part in parts)
    return work_of_piles(hand & same_ranks(game.table), game.room) if game.taken else 0


def _sift(
    solver: Solver, game: Playout, options: list[Play], goal: float
) -> tuple[list[Play], list[Play]]:
    """The moves that are proved to reach the goal (one is enough to win), and those undecided."""
    verdicts: dict[Play, bool] = {}
    work = solver.work
    for part in _ROUNDS:
        for place, play in enumerate([play for play in options if play not in verdicts], 1):
            if solver.work <= 0:
                break
            spare = max(0, solver.work - max(work // (part * place), _LEAST_WORK))
            solver.work -= spare + _MOVE_WORK
            with suppress(OutOfWorkError):
                verdicts[play] = solver.wins(game.after(play), game.turn, draw_ok=goal == DRAW)
            solver.work = max(solver.work, 0) + spare
            if goal == WIN and verdicts.get(play):
                return [play], []
    proved = [play for play in options if verdicts.get(play)]
    return proved, [play for play in options if play not in verdicts]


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
            return game.score(self._seat) == WIN
        key = (*game.hands, game.table, game.unbeaten, game.taken, game.defender, game.showed)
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
