"""Small learned networks that judge a move. benchmarks/tuning makes their weights.

A whole layer is one long integer with a lane for each unit, so Python adds a row of weights in
one step. All of it is in whole numbers, so every machine gets the same result.
"""

from importlib.resources import files
from itertools import compress
from operator import mul
from struct import Struct, iter_unpack

from engine.ai.features import FEATURES, Features
from engine.ai.playout import Play, Playout

#: A weights file is little-endian 16-bit numbers, in units of 1 / SCALE: a row of the first layer
#: for each feature, a row of the second for each unit of the first, its biases, and the last row.
SCALE = 512
NARROW = 32
#: What `Network.odds` counts in.
UNIT = SCALE**3


class Network:
    def __init__(self, data: bytes, open_hand: bool) -> None:
        weights = [weight for (weight,) in iter_unpack("<h", data)]
        wide = (len(weights) - 2 * NARROW) // (FEATURES + NARROW)
        first, second = weights[: FEATURES * wide], weights[FEATURES * wide : -NARROW]
        self._features = Features(_rows(first, wide, 16), open_hand)
        *self._second, bias = _rows(second, NARROW, 32)
        self._last = weights[-NARROW:]
        self._wide, self._narrow = Struct(f"<{wide}H"), Struct(f"<{NARROW}I")
        # Added to a sum, the top bit of a lane is left set exactly where the lane is not negative.
        (self._wide_tops,) = _rows([1 << 15] * wide, wide, 16)
        (self._narrow_tops,) = _rows([1 << 31] * NARROW, NARROW, 32)
        self._bias = bias * SCALE + self._narrow_tops

    def odds(self, game: Playout, play: Play) -> int:
        """The log-odds, in `UNIT`s, that the seat to move is not the durak if it plays this."""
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
