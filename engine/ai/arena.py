"""Computer players against each other, and what their scores say."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, variance

from engine.ai.levels import Level, choose_move
from engine.cards import Card
from engine.deal import deal, shuffled_deck
from engine.moves import Move
from engine.play import apply
from engine.rules import Rules
from engine.state import State
from engine.view import View, view_of

_Z = 1.96


@dataclass(slots=True)
class Standing:
    level: Level
    #: For each deal, the mean over its games of 0 for a loss, 0.5 in a draw and otherwise 1.
    deals: list[float] = field(default_factory=list)
    games: int = 0
    #: The games lost, as the durak or as the durak's partner.
    durak: int = 0
    draws: int = 0
    moves: int = 0
    seconds: float = 0
    slowest: float = 0

    @property
    def score(self) -> float:
        return fmean(self.deals)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Games of one deal are not independent, so the spread between
        deals says how many games they are worth; never more than were played."""
        score, games = self.score, float(len(self.deals))
        if games > 1 and (spread := variance(self.deals)):
            games = min(self.games, games * score * (1 - score) / spread)
        elif score in (0, 1):
            games = self.games
        centre = score + _Z**2 / (2 * games)
        margin = _Z * sqrt(score * (1 - score) / games + (_Z / (2 * games)) ** 2)
        scale = 1 + _Z**2 / games
        return max(0, (centre - margin) / scale), min(1, (centre + margin) / scale)


class Arena:
    """Plays each deal once from every seat. `clock` times the moves, in seconds."""

    def __init__(
        self, rules: Rules, levels: Sequence[Level], seed: int, clock: Callable[[], float]
    ) -> None:
        if len(levels) != rules.players:
            raise ValueError(f"{rules.players} seats need as many players, not {len(levels)}")
        self.standings = [Standing(level) for level in levels]
        self._rules, self._random, self._clock = rules, Random(f"arena {seed}"), clock

    def play(self, deals: int) -> Iterator[State]:
        """Yields the last state of each game."""
        players = self._rules.players
        for _ in range(deals):
            deck = shuffled_deck(self._rules.deck_size, self._random)
            for standing in self.standings:
                standing.deals.append(0)
            for shift in range(players):
                seated = self.standings[shift:] + self.standings[:shift]
                state = self._game(deck, seated, self._random.getrandbits(32))
                assert state.result is not None
                durak = state.result.durak
                for seat, standing in enumerate(seated, 1):
                    standing.games += 1
                    standing.durak += seat in state.losers
                    standing.draws += durak is None
                    standing.deals[-1] += 0.5 if durak is None else seat not in state.losers
                yield state
            for standing in self.standings:
                standing.deals[-1] /= players

    def _game(self, deck: Sequence[Card], seated: list[Standing], seed: int) -> State:
        state = deal(self._rules, deck)
        while state.result is None:
            seat = state.to_move[0]
            standing, view, start = seated[seat - 1], view_of(state, seat), self._clock()
            move = self._choose(standing, view, seed, deck)
            spent = self._clock() - start
            standing.moves += 1
            standing.seconds += spent
            standing.slowest = max(standing.slowest, spent)
            state, _ = apply(state, seat, move)
        return state

    def _choose(self, standing: Standing, view: View, seed: int, deck: Sequence[Card]) -> Move:
        """`deck` is for a subclass that sends the game to another program as a record."""
        return choose_move(view, standing.level, seed)
