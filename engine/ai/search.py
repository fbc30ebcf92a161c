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
#: A race drops a move that is behind the best by this many standard errors.
_CONFIDENCE = 2
#: A first few deals often agree by chance, so a race counts one more with this squared gap.
_EARLY_DOUBT, _LATE_DOUBT = 0.005, 0.25
#: Late results are mostly wins and losses. Over few deals, the policy's order counts for more.
_LATE_TRUST = 30
#: The share of what is left of a result that goes to the critic's opinion of each own move.
#: It is less exact than what follows, but owes less to the luck of the draw.
_OPINION = 0.3


class Search:
    """`work` counts down, and the last deal may take it below zero."""

    def __init__(
        self, game: Playout, odds: Mapping[int, float] | None, random: Random, work: int
    ) -> None:
        self._work = work
        self._game, self._odds, self._random = game, odds, random
        self._is_late = game.stock <= LATE_STOCK
        self._solver = Solver(game, 0)
        self._chosen: dict[tuple[int, ...], Play] = {}

    def chances(self, options: Sequence[Play], deals: int) -> list[float]:
        """For each move, the mean chance of not losing over the same deals."""
        rounds: list[list[float]] = []
        while not rounds or (len(rounds) < deals and self._work > 0):
            deal = self._deal()
            rounds.append([self._play_on(deal.after(play)) for play in options])
        return [fsum(results) / len(rounds) for results in zip(*rounds, strict=True)]

    def race(self, handicaps: Mapping[Play, float], deals: int) -> Play:
        """The move of the best chance less its handicap. Moves that fall behind drop out."""
        results: dict[Play, list[float]] = {play: [] for play in handicaps}
        doubt = _LATE_DOUBT if self._is_late else _EARLY_DOUBT
        for dealt in range(1, deals + 1):
            deal = self._deal()
            for play, own in results.items():
                own.append(self._blended(deal, play))
            trust = 1 + _LATE_TRUST / dealt if self._is_late else 1
            means = {
                play: fsum(own) / dealt - trust * handicaps[play] for play, own in results.items()
            }
            best = max(means, key=means.__getitem__)
            if dealt >= _FEWEST_DEALS:
                results = {
                    play: own
                    for play, own in results.items()
                    if means[best] - means[play] < _CONFIDENCE * _error(own, results[best], doubt)
                }
            if len(results) == 1 or self._work <= 0:
                break
        return best

    def _deal(self) -> Playout:
        self._work -= _NETWORK_WORK
        return redeal(self._game, self._random, self._odds)

    def _blended(self, deal: Playout, play: Play) -> float:
        """The result of this move, drawn towards the critic's opinions on the way to it."""
        opinions = [self._judge(deal, play)]
        result = self._play_on(deal.after(play), opinions)
        for opinion in reversed(opinions):
            result += _OPINION * (opinion - result)
        return result

    def _judge(self, game: Playout, play: Play) -> float:
        self._work -= _NETWORK_WORK
        return chance_after(game, play)

    def _play_on(self, game: Playout, opinions: list[float] | None = None) -> float:
        seat = self._game.turn
        bouts = _LATE_BOUTS if self._is_late else 1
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
            if allied and not greedy:
                if bouts <= 0:
                    return self._judge(game, play)
                if opinions is not None:
                    opinions.append(self._judge(game, play))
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


def _error(results: list[float], best: list[float], doubt: float) -> float:
    """The standard error of the mean gap between two moves."""
    gaps = [own - other for own, other in zip(results, best, strict=True)]
    deals = len(gaps)
    mean = fsum(gaps) / deals
    squares = fsum([(gap - mean) * (gap - mean) for gap in gaps])
    return sqrt((squares + doubt) / (deals - 1) / deals)
