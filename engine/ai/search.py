"""Trying moves out over many deals that agree with what a seat has seen."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import fsum, sqrt
from random import Random

from engine.ai.baselines import greedy_play
from engine.ai.network import chance_after, networks_for
from engine.ai.playout import Play, Playout
from engine.ai.plays import likely_plays
from engine.ai.sampling import redeal
from engine.ai.solver import OutOfWorkError, Solver

#: From this stock down, a deal is played to its ending. Before that, to the end of the bout.
LATE_STOCK = 6
_LATE_BOUTS = 6
#: What the solver may spend on the ending of one sampled deal.
_ENDING_WORK = 600
#: A unit of the search's work takes about as long as this many of the solver's steps.
_STEPS_PER_WORK = 2
#: The work of one judgement by a network.
_NETWORK_WORK = 6
#: A race drops no move before this many deals.
_FEWEST_DEALS = 6
#: A race drops a move once it is unlikely to be better than the best by this much.
_LEAST_GAIN = 0.01


class Search:
    """`work` counts down, and the last deal may take it below zero."""

    def __init__(
        self, game: Playout, odds: Mapping[int, float] | None, random: Random, work: int
    ) -> None:
        self._work = work
        self._game, self._odds, self._random = game, odds, random
        self._solver = Solver(game, 0)
        self._chosen: dict[tuple[int, ...], Play] = {}

    def chances(self, options: Sequence[Play], deals: int) -> list[float]:
        """For each move, the mean chance of not losing over the same deals."""
        rounds = [self._try_on_a_deal(options)]
        while len(rounds) < deals and self._work > 0:
            rounds.append(self._try_on_a_deal(options))
        return [fsum(results) / len(rounds) for results in zip(*rounds, strict=True)]

    def race(self, handicaps: Mapping[Play, float], deals: int) -> Play:
        """The move of the best chance less its handicap. Moves that fall behind drop out."""
        results: dict[Play, list[float]] = {play: [] for play in handicaps}
        for dealt in range(1, deals + 1):
            for play, chance in zip(results, self._try_on_a_deal(list(results)), strict=True):
                results[play].append(chance - handicaps[play])
            best = max(results, key=lambda play: fsum(results[play]))
            if dealt >= _FEWEST_DEALS:
                results = {
                    play: own
                    for play, own in results.items()
                    if play == best or _may_be_better(own, results[best])
                }
            if len(results) == 1 or self._work <= 0:
                break
        return best

    def _try_on_a_deal(self, options: Sequence[Play]) -> list[float]:
        deal = redeal(self._game, self._random, self._odds)
        self._work -= _NETWORK_WORK
        return [self._play_on(deal.after(play)) for play in options]

    def _play_on(self, game: Playout) -> float:
        seat = self._game.turn
        bouts = _LATE_BOUTS if self._game.stock <= LATE_STOCK else 1
        if not game.teams:
            # With more seats, it takes more bouts for the turn to come round.
            bouts *= self._game.live - 1
        # The solver would credit a straightforward rival with moves that it will not find.
        solving = not game.straightforward
        while not game.over:
            if not game.table:
                bouts -= 1
                if not game.hands[seat] and not game.teams:
                    return 1
            if solving and game.is_ending:
                self._solver.work = _ENDING_WORK
                try:
                    ally = game.leader if game.allied(seat, game.leader) else game.defender
                    return self._solver.value(game, ally)
                except OutOfWorkError:
                    solving, bouts = False, 0
                finally:
                    self._work -= (_ENDING_WORK - self._solver.work) // _STEPS_PER_WORK
            allied = game.allied(seat, game.turn)
            greedy = game.greedy_partners >> game.turn & 1 if allied else game.straightforward
            play = greedy_play(game) if greedy else self._best_play(game)
            self._work -= 2
            if allied and not greedy and bouts <= 0:
                self._work -= _NETWORK_WORK
                return chance_after(game, play)
            game.play(play)
        return game.score(seat)

    def _best_play(self, game: Playout) -> Play:
        # The policy cannot tell apart deals that differ only in what its seat has not seen.
        hands, shown = game.hands, game.shown
        key = (
            game.turn, game.leader, game.defender, game.stock, game.room, game.taken,
            game.place, game.showed, game.idle_bouts // 2,
            hands[game.turn], shown, game.table, game.unbeaten,
            *[(hand & shown) << 6 | hand.bit_count() for hand in hands],
        )  # fmt: skip
        play = self._chosen.get(key)
        if play is None:
            play, *others = options = likely_plays(game)
            if others:
                self._work -= _NETWORK_WORK * len(options)
                policy = networks_for(game).policy
                play = max(options, key=partial(policy.odds, game))
            self._chosen[key] = play
        return play


def _may_be_better(results: list[float], best: list[float]) -> bool:
    gaps = [own - other for own, other in zip(results, best, strict=True)]
    deals = len(gaps)
    mean = fsum(gaps) / deals
    variance = fsum([(gap - mean) * (gap - mean) for gap in gaps]) / (deals - 1)
    return mean + 1.5 * sqrt(variance / deals) > _LEAST_GAIN
