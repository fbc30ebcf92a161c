import json
import shutil
import struct
import subprocess
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest

from engine import Rules, Variant, view_of
from engine.ai.features import FEATURES, Features
from engine.ai.network import NARROW, SCALE, load_network
from engine.ai.playout import LEFT_SHIFT, TRANSFER, Playout
from engine.ai.plays import likely_plays
from engine.ai.sampling import sample_deal
from tests.engine.games import random_game

SOURCES = Path(__file__).parents[3] / "benchmarks/tuning"
#: By name: the variant, and whether it is for three seats or more.
NETWORKS = {
    "simple": (Variant.SIMPLE, False),
    "throw-in": (Variant.THROW_IN, False),
    "transfer": (Variant.TRANSFER, False),
    "simple-crowd": (Variant.SIMPLE, True),
    "throw-in-crowd": (Variant.THROW_IN, True),
    "transfer-crowd": (Variant.TRANSFER, True),
}
#: With these rows, byte N of a total says how often feature N is on.
COUNTING = [1 << 8 * feature for feature in range(FEATURES)]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("gcc"), reason="the trainer needs gcc")
def test_the_trainer_lists_the_same_moves_and_sees_the_same_features(tmp_path):
    source, probe = Path(__file__).with_name("probe.c"), tmp_path / "probe"
    subprocess.run(["gcc", "-iquote", SOURCES, source, "-o", probe], check=True)
    lines = subprocess.run([probe], check=True, capture_output=True).stdout.splitlines()
    assert len(lines) > 1000
    readers = [Features(COUNTING, open_hand) for open_hand in (False, True)]
    for line in lines:
        variant, partial, near, open_hand, turned, hands, fields, left, moves = json.loads(line)
        rules = Rules(
            list(Variant)[variant],
            len(hands),
            fields["deck"].bit_count(),
            taking="unbeaten" if partial else "all",
            throwers="neighbours" if near else "all",
        )
        game = Playout(
            rules,
            not variant,
            hands=hands,
            pile=[turned],
            left=left,
            most=rules.hand_size,
            **fields,
        )
        expected = {
            cards | rest << LEFT_SHIFT | transfer * TRANSFER: sum(COUNTING[f] for f in features)
            for cards, rest, transfer, *features in moves
        }
        reader = readers[open_hand]
        assert {play: reader.total(game, play) for play in likely_plays(game)} == expected


@pytest.mark.parametrize("role", ["policy", "critic"])
@pytest.mark.parametrize("name", NETWORKS)
def test_layers_packed_into_long_integers_give_what_plain_arithmetic_does(name, role):
    data = (files("engine.ai") / "weights" / f"{name}-{role}.bin").read_bytes()
    weights, wide = struct.unpack(f"<{len(data) // 2}h", data), 64
    assert len(weights) == (FEATURES + NARROW) * wide + 2 * NARROW
    second, bias = weights[FEATURES * wide : -2 * NARROW], weights[-2 * NARROW : -NARROW]
    network, features = load_network(f"{name}-{role}", False), Features(COUNTING, False)
    variant, crowd = NETWORKS[name]
    rules = Rules(variant, 4 if crowd else 2, variant.deck_sizes[-1])
    for state in Random(0).sample(random_game(rules, 0)[1][:-1], 12):
        game = sample_deal(view_of(state, state.to_move[0]), Random(0))
        play = likely_plays(game)[0]
        counts = features.total(game, play).to_bytes(FEATURES, "little")
        on = [feature for feature, count in enumerate(counts) for _ in range(count)]
        first = [max(0, sum(weights[f * wide + i] for f in on)) for i in range(wide)]
        narrow = [
            max(0, bias[j] * SCALE + sum(first[i] * second[i * NARROW + j] for i in range(wide)))
            for j in range(NARROW)
        ]
        odds = sum(unit * weight for unit, weight in zip(narrow, weights[-NARROW:], strict=True))
        assert network.odds(game, play) == odds
