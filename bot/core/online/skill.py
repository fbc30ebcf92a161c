"""The arithmetic of ratings: openskill's Plackett-Luce model, with a bound on farming."""

from collections.abc import Mapping
from dataclasses import dataclass

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()

FIRST_POINTS = 1000
POINTS_PER_MU = 40
#: The most skill that one opponent can ever yield, net of what was lost to them.
MOST_FROM_ONE_OPPONENT = 8.0
PROVISIONAL_GAMES = 10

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
    ratings: Mapping[int, Rating], places: Mapping[int, int], gains: Gains
) -> tuple[dict[int, Rating], Gains]:
    """The ratings after one game, and the gains that it changed. All is by player id."""
    teams = [[_MODEL.rating(ratings[player].mu, ratings[player].sigma)] for player in places]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places.values()])
    after, changed = {}, {}
    for player, [new] in zip(places, rated, strict=True):
        old = ratings[player]
        mu, step = old.mu, new.mu - old.mu
        sources = _sources(player, places, step)
        for opponent in sources:
            gained = gains.get((player, opponent), 0)
            share = min(step / len(sources), max(0, MOST_FROM_ONE_OPPONENT - gained))
            changed[player, opponent] = gained + share
            mu += share
        after[player] = Rating(mu, new.sigma, old.games + 1)
    return after, changed


def _sources(player: int, places: Mapping[int, int], step: float) -> list[int]:
    """A rise comes from those who did worse, and a fall from those who did better."""
    others = [other for other in places if other != player]
    return [other for other in others if (places[other] - places[player]) * step > 0] or others
