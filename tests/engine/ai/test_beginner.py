from collections import Counter

import pytest

from engine import Rules, Variant, view_of
from engine.ai import Level, choose_move
from engine.ai.arena import Arena
from tests.engine.ai.games import ending
from tests.engine.positions import play


def test_easy_mostly_makes_the_obvious_beat_but_also_wastes_a_trump_or_overlooks_its_card():
    start = ending("6S 7C 8C 9C 10C JC", "7S 9D 10D JD 8H QH", variant="throw-in", stock="AS AH")
    view = view_of(play(start, "1 lead 6S"), 2)
    moves = Counter(str(choose_move(view, Level.EASY, seed)) for seed in range(300))
    assert moves["beat 6S/7S"] > 200
    assert moves["beat 6S/8H"] > 30

    start = ending("6S 7C 8C 9C 10C JC", "7S 9D 10D JD QD KD", variant="throw-in", stock="AS AH")
    view = view_of(play(start, "1 lead 6S"), 2)
    moves = Counter(str(choose_move(view, Level.EASY, seed)) for seed in range(300))
    assert 0 < moves["take"] < 50


@pytest.mark.slow
@pytest.mark.parametrize("variant", Variant)
def test_a_player_who_makes_only_obvious_moves_beats_easy_but_not_always(variant):
    arena = Arena(Rules(variant), [Level.EASY, Level.GREEDY], 0, float)
    list(arena.play(100))
    assert 0.3 < arena.standings[0].score < 0.5
