"""Small learned networks that judge a move. benchmarks/tuning makes their weights.

A whole layer is one long integer with a lane for each unit, so Python adds a row of weights in
one step. All of it is in whole numbers, so every machine gets the same result.
"""

from functools import cache
from importlib.resources import files
from itertools import compress
from math import exp
from operator import mul
from struct import Struct, iter_unpack
from typing import NamedTuple

from engine.ai.features import FEATURES, Features
from engine.ai.playout import Play, Playout
from engine.ai.plays import likely_plays
from engine.rules import Variant

#: A weights file is little-endian 16-bit numbers, in units of 1 / SCALE: a row of the first layer
#: for each feature, a row of the second for each unit of the first, its biases, and the last row.
SCALE = 512
WIDE, NARROW = 64, 32
#: What `Network.odds` counts in.
UNIT = SCALE**3


class Network:
    def __init__(self, data: bytes, open_hand: bool) -> None:
        weights = [weight for (weight,) in iter_unpack("<h", data)]
        split = len(weights) - (WIDE + 2) * NARROW
        first, second = _rows(weights[:split], WIDE, 16), weights[split:-NARROW]
        # A network that is older than the last features ignores them.
        self._features = Features(first + [0] * (FEATURES - len(first)), open_hand)
        *self._second, bias = _rows(second, NARROW, 32)
        self._last = weights[-NARROW:]
        self._wide, self._narrow = Struct(f"<{WIDE}H"), Struct(f"<{NARROW}I")
        # Added to a sum, the top bit of a lane is left set exactly where the lane is not negative.
        (self._wide_tops,) = _rows([1 << 15] * WIDE, WIDE, 16)
        (self._narrow_tops,) = _rows([1 << 31] * NARROW, NARROW, 32)
        self._bias = bias * SCALE + self._narrow_tops

    def odds(self, game: Playout, play: Play) -> int:
        """The log-odds, in `UNIT`s, that the seat to move does not lose if it plays this."""
        lanes = self._features.total(game, play) + self._wide_tops
        tops = lanes & self._wide_tops
        wide = self._wide.unpack((lanes & tops - (tops >> 15)).to_bytes(self._wide.size, "little"))
        lanes = sum(map(mul, compress(self._second, wide), filter(None, wide)), self._bias)
        tops = lanes & self._narrow_tops
        narrow = self._narrow.unpack((lanes & tops - (tops >> 31)).to_bytes(4 * NARROW, "little"))
        return sum(map(mul, narrow, self._last))


def _rows(weights: list[int], lanes: int, bits: int) -> list[int]:
    return [
        sum([weight << bits * lane for lane, weight in enumerate(weights[start : start + lanes])])
        for start in range(0, len(weights), lanes)
    ]


def load_network(name: str, open_hand: bool) -> Network:
    return Network((files("engine.ai") / "weights" / f"{name}.bin").read_bytes(), open_hand)


class Networks(NamedTuple):
    #: Rates a move by what its seat has seen, so it is fair in a real game.
    policy: Network
    #: Also sees the rival's hand, so it is for sampled deals only.
    critic: Network


@cache
def networks(variant: Variant, crowd: bool, teams: bool = False) -> Networks:
    """A `crowd` is three seats or more that are not out."""
    name = f"{variant}-{'teams' if teams else 'crowd'}" if crowd else variant
    return Networks(load_network(f"{name}-policy", False), load_network(f"{name}-critic", True))


def networks_for(game: Playout) -> Networks:
    crowd = game.live > 2
    return networks(game.rules.variant, crowd, crowd and game.teams)


def rated_plays(game: Playout) -> dict[Play, float]:
    """The likely moves, best first, each with the log-odds by which it is behind the best."""
    options = likely_plays(game)
    if len(options) == 1:
        return {options[0]: 0}
    policy = networks_for(game).policy
    rated = sorted([(policy.odds(game, play), play) for play in options], reverse=True)
    return {play: (rated[0][0] - odds) / UNIT for odds, play in rated}


def chance_after(game: Playout, play: Play) -> float:
    """The critic's chance that the seat to move does not lose if it plays this."""
    odds = networks_for(game).critic.odds(game, play)
    return 1 / (1 + exp(-odds / UNIT))
