"""The arithmetic of ratings: openskill's Plackett-Luce model, with a bound on farming."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()

FIRST_POINTS = 1000
POINTS_PER_MU = 40
#: The most skill that one opponent can ever yield or cost, wins and losses taken together.
MOST_FROM_ONE_OPPONENT = 8.0
PROVISIONAL_GAMES = 10
#: An account is new for this many rated games. Anyone can make one to lose with, so a player who
#: is no longer provisional gets only a part of the usual gain from it.
NEW_ACCOUNT_GAMES = 5
NEW_ACCOUNT_WEIGHT = 0.25

#: By (player, opponent): the skill won from that opponent so far, less the skill lost to them.
Gains = Mapping[tuple[int, int], float]


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def points(self) -> int:
        """The skill less its uncertainty, so that a few lucky games do not top the board."""
        above_first = (self.mu - self.sigma) - (_MODEL.mu - _MODEL.sigma)
        return FIRST_POINTS + round(POINTS_PER_MU * above_first)

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rate(
    ratings: Mapping[int, Rating],
    places: Mapping[int, int],
    gains: Gains,
    new_accounts: Collection[int] = (),
) -> tuple[dict[int, Rating], Gains]:
    """The ratings after one game, and the gains that it changed. All is by player id."""
    sources = partial(_sources, places)
    return _capped(ratings, _uncapped(ratings, places), sources, gains, new_accounts)


def rate_sides(
    ratings: Mapping[int, Rating],
    sides: Sequence[Sequence[int]],
    lost: Collection[int],
    gains: Gains,
    new_accounts: Collection[int] = (),
) -> tuple[dict[int, Rating], Gains]:
    """As `rate`, for two sides. Whoever is in `lost` is rated as if their side had lost.

    Anyone else has won if all of the other side are in it, and has otherwise drawn.
    """
    uncapped, rivals = {}, {}
    for own, other in (sides, sides[::-1]):
        teams = [
            [_MODEL.rating(ratings[p].mu, ratings[p].sigma) for p in side] for side in (own, other)
        ]
        for index, player in enumerate(own):
            ranks = [1, 0] if player in lost else [0, int(all(p in lost for p in other))]
            new = _MODEL.rate(deepcopy(teams), ranks=list(map(float, ranks)))[0][index]
            uncapped[player] = Rating(new.mu, new.sigma, ratings[player].games + 1)
            rivals[player] = other
    return _capped(ratings, uncapped, lambda player, _: rivals[player], gains, new_accounts)


def _capped(
    ratings: Mapping[int, Rating],
    uncapped: Mapping[int, Rating],
    sources_of: Callable[[int, float], Sequence[int]],
    gains: Gains,
    new_accounts: Collection[int],
) -> tuple[dict[int, Rating], Gains]:
    """`sources_of` gives the opponents whom a player's step in skill comes from."""
    after, changed = {}, {}
    for player, new in uncapped.items():
        old = ratings[player]
        mu, step = old.mu, new.mu - old.mu
        sources = sources_of(player, step)
        for opponent in sources:
            share, gained = step / len(sources), gains.get((player, opponent), 0)
            if share > 0 and opponent in new_accounts and not old.provisional:
                share *= NEW_ACCOUNT_WEIGHT
            share = min(share, max(0, MOST_FROM_ONE_OPPONENT - gained))
            share = max(share, min(0, -MOST_FROM_ONE_OPPONENT - gained))
            changed[player, opponent] = gained + share
            mu += share
        after[player] = replace(new, mu=mu)
    return after, changed


def _uncapped(ratings: Mapping[int, Rating], places: Mapping[int, int]) -> dict[int, Rating]:
    """Those who share a place take each of its positions in turn, and get the mean.

    The model's own handling of ties can pay a shared place less than the one below it.
    """
    shared = [[p for p in places if places[p] == place] for place in sorted(set(places.values()))]
    outcomes = []
    for turn in range(lcm(*map(len, shared))):
        order = [tied[(i + turn) % len(tied)] for tied in shared for i in range(len(tied))]
        rated = _MODEL.rate([[_MODEL.rating(ratings[p].mu, ratings[p].sigma)] for p in order])
        outcomes.append({player: new for player, [new] in zip(order, rated, strict=True)})
    return {
        player: Rating(
            fmean(outcome[player].mu for outcome in outcomes),
            fmean(outcome[player].sigma for outcome in outcomes),
            ratings[player].games + 1,
        )
        for player in places
    }


def _sources(places: Mapping[int, int], player: int, step: float) -> list[int]:
    """A rise comes from those who did worse, and a fall from those who did better."""
    others = [other for other in places if other != player]
    return [other for other in others if (places[other] - places[player]) * step > 0] or others
