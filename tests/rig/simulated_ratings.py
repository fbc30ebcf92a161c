"""Ratings over many games whose results are drawn by lot."""

from itertools import combinations
from random import Random
from statistics import mean

from bot.core.ratings.skill import Rating, rate


def simulate(players: int, games_each: int, seats: int, seed: int) -> float:
    """The share of all pairs of players that the points put in the right order.

    Strengths are spread evenly from -1 to 1, and each game adds normal luck of deviation 1, so
    that the best player beats the worst 92 times in 100.
    """
    random = Random(seed)
    strengths = [2 * player / (players - 1) - 1 for player in range(players)]
    ratings = dict.fromkeys(range(players), Rating())
    gains: dict[tuple[int, int], float] = {}
    for _ in range(players * games_each // seats):
        table = random.sample(range(players), seats)
        table.sort(key=lambda player: -random.gauss(strengths[player], 1))
        after, changed = rate(ratings, {p: place for place, p in enumerate(table, 1)}, gains)
        ratings |= after
        gains |= changed
    return mean(ratings[a].points < ratings[b].points for a, b in combinations(range(players), 2))


def farm(games: int) -> Rating:
    """The rating of an account that wins every game against one other."""
    ratings = {1: Rating(), 2: Rating()}
    gains: dict[tuple[int, int], float] = {}
    for _ in range(games):
        ratings, changed = rate(ratings, {1: 1, 2: 2}, gains)
        gains |= changed
    return ratings[1]
