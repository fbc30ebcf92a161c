"""Judging moves at a glance, with the networks and no search."""

from functools import cache
from math import exp
from typing import NamedTuple

from engine.ai.network import UNIT, Network, load_network
from engine.ai.playout import Play, Playout
from engine.ai.plays import likely_plays
from engine.rules import Variant


class Networks(NamedTuple):
    #: Rates a move by what its seat has seen, so it is fair in a real game.
    policy: Network
    #: Also sees the rival's hand, so it is for imagined deals only.
    critic: Network


@cache
def networks(variant: Variant, crowd: bool) -> Networks:
    name = f"{variant}-crowd" if crowd else variant
    return Networks(load_network(f"{name}-policy", False), load_network(f"{name}-critic", True))


def rated_plays(game: Playout) -> dict[Play, float]:
    """The likely moves, best first, each with the log-odds by which it is behind the best."""
    options = likely_plays(game)
    if len(options) == 1:
        return {options[0]: 0}
    policy = networks(game.rules.variant, game.live > 2).policy
    rated = sorted([(policy.odds(game, play), play) for play in options], reverse=True)
    return {play: (rated[0][0] - odds) / UNIT for odds, play in rated}


def chance_after(game: Playout, play: Play) -> float:
    """The critic's chance that the seat to move is not the durak if it plays this."""
    odds = networks(game.rules.variant, game.live > 2).critic.odds(game, play)
    return 1 / (1 + exp(-odds / UNIT))
