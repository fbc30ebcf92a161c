import json
import shutil
import struct
import subprocess
from dataclasses import replace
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
#: By name: a game that each is for.
NETWORKS = {
    f"{variant}{table}": Rules(variant, players, variant.deck_sizes[-1], teams=teams)
    for variant in Variant
    for table, players, teams in [("", 2, "off"), ("-crowd", 4, "off"), ("-teams", 4, "on")]
    if variant is not Variant.SIMPLE or teams == "off"
}
#: In the order in which the probe prints them.
OPTIONS = {"taking": "unbeaten", "throwers": "neighbours", "showing": "on", "draws": "off"}
#: With these rows, byte N of a total says how often feature N is on.
COUNTING = [1 << 8 * feature for feature in range(FEATURES)]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("gcc"), reason="the trainer needs gcc")
def test_the_trainer_plays_the_same_game_and_sees_the_same_features(tmp_path):
    source, probe = Path(__file__).with_name("probe.c"), tmp_path / "probe"
    subprocess.run(["gcc", "-iquote", SOURCES, source, "-o", probe], check=True)
    lines = subprocess.run([probe], check=True, capture_output=True).stdout.splitlines()
    assert len(lines) > 1000
    readers = [Features(COUNTING, open_hand) for open_hand in (False, True)]
    followed = None
    for number, line in enumerate(lines):
        variant, options, open_hand, pile, hands, fields, left, made, moves = json.loads(line)
        on = zip([*OPTIONS.items(), ("teams", "on")], [*options, fields["teams"]], strict=True)
        rules = Rules(
            list(Variant)[variant],
            len(hands),
            fields["deck"].bit_count(),
            **dict(option for option, chosen in on if chosen),
        )
        fields |= {"hands": hands, "pile": pile, "left": tuple(left), "most": rules.hand_size}
        game = Playout(rules, not variant, **fields)
        if followed and not followed.over:
            assert replace(followed, pile=pile) == game
        followed = game.after(as_play(*made))
        if number % 4 == 0:
            expected = {as_play(*move[:3]): sum(COUNTING[f] for f in move[3:]) for move in moves}
            reader = readers[open_hand]
            assert {play: reader.total(game, play) for play in likely_plays(game)} == expected


def as_play(cards, unbeaten, transfer):
    return cards | unbeaten << LEFT_SHIFT | transfer * TRANSFER


@pytest.mark.parametrize("role", ["policy", "critic"])
@pytest.mark.parametrize("name", NETWORKS)
def test_layers_packed_into_long_integers_give_what_plain_arithmetic_does(name, role):
    data = (files("engine.ai") / "weights" / f"{name}-{role}.bin").read_bytes()
    weights, wide = struct.unpack(f"<{len(data) // 2}h", data), 64
    known = (len(weights) - 2 * NARROW) // wide - NARROW
    assert known <= FEATURES
    second, bias = weights[known * wide : -2 * NARROW], weights[-2 * NARROW : -NARROW]
    network, features = load_network(f"{name}-{role}", False), Features(COUNTING, False)
    for state in Random(0).sample(random_game(NETWORKS[name], 0)[1][:-1], 12):
        game = sample_deal(view_of(state, state.to_move[0]), Random(0))
        play = likely_plays(game)[0]
        counts = features.total(game, play).to_bytes(FEATURES, "little")
        on = [feature for feature, count in enumerate(counts[:known]) for _ in range(count)]
        first = [max(0, sum(weights[f * wide + i] for f in on)) for i in range(wide)]
        narrow = [
            max(0, bias[j] * SCALE + sum(first[i] * second[i * NARROW + j] for i in range(wide)))
            for j in range(NARROW)
        ]
        odds = sum(unit * weight for unit, weight in zip(narrow, weights[-NARROW:], strict=True))
        assert network.odds(game, play) == odds
