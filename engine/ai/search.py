"""Trying moves out over many deals that agree with what a seat has seen."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from engine.ai.baselines import greedy_play
from engine.ai.deals import redeal
from engine.ai.playout import Play, Playout
from engine.ai.plays import likely_plays
from engine.ai.policy import chance_after, networks
from engine.ai.solver import OutOfWorkError, Solver

#: From this stock down, a deal is played out. Before that the critic is the better use of work.
LATE_STOCK = 6
#: What the solver may spend on the ending of one imagined deal.
_ENDING_WORK = 300
#: A network's judgement takes as long as this many of the solver's steps.
_JUDGEMENT = 5
_LONGEST_LINE = 60


class Search:
    """`work` counts down in the solver's steps; the last deal may take it below zero."""

    def __init__(
        self, game: Playout, odds: Mapping[int, float] | None, random: Random, work: int
    ) -> None:
        self.work = work
        self._game, self._odds, self._random = game, odds, random
        self._seat = game.turn
        self._solver = Solver(game, 0)

    def chances(self, options: Sequence[Play], deals: int, at_once: bool = False) -> list[float]:
        """For each move, the mean chance of not being the durak over the same deals.

        The critic knows only the likely moves, so only for those may it judge `at_once`.
        """
        totals, dealt = [0.0] * len(options), 0
        while not dealt or (dealt < deals and self.work > 0):
            deal = redeal(self._game, self._random, self._odds)
            dealt += 1
            self.work -= _JUDGEMENT
            for index, play in enumerate(options):
                if at_once:
                    self.work -= _JUDGEMENT
                    totals[index] += chance_after(deal, play)
                else:
                    totals[index] += self._play_on(deal.after(play))
        return [total / dealt for total in totals]

    def _play_on(self, game: Playout) -> float:
        seat = self._seat
        moves_left = _LONGEST_LINE if self._game.stock <= LATE_STOCK else 0
        unsolved = False
        while not game.over:
            if not game.hands[seat] and not game.table:
                return 1
            if game.is_ending and not unsolved:
                self._solver.work = _ENDING_WORK
                try:
                    return self._solver.value(game, seat)
                except OutOfWorkError:
                    unsolved, moves_left = True, 0
                finally:
                    self.work -= _ENDING_WORK - self._solver.work
            if game.turn != seat and game.straightforward:
                play = greedy_play(game)
            else:
                play = self._best_play(game)
            if game.turn == seat and moves_left <= 0:
                self.work -= _JUDGEMENT
                return chance_after(game, play)
            game.play(play)
            moves_left -= 1
        return game.score(seat)

    def _best_play(self, game: Playout) -> Play:
        options = likely_plays(game)
        self.work -= _JUDGEMENT * len(options)
        if len(options) == 1:
            return options[0]
        policy = networks(game.rules.variant, game.live > 2).policy
        return max(options, key=partial(policy.odds, game))
