from random import Random

import pytest

from engine import Rules, Variant, view_of
from engine.ai import Level
from engine.ai.bits import swap_suits
from engine.ai.opponent_model import model_opponents
from engine.ai.sampling import redeal, sample_deal
from tests.engine.ai.games import computer_game


def readings(variant, rival, seed):
    """At each move of seat 1: the state, an imagined deal, and what it makes of seat 2."""
    for state in computer_game(Rules(variant), [Level.GREEDY, rival], seed)[1]:
        if 1 in state.to_move:
            game = sample_deal(view_of(state, 1), Random(0))
            yield state, game, model_opponents(view_of(state, 1), game)


@pytest.mark.parametrize("variant", Variant)
def test_only_a_greedy_rival_stays_straightforward(variant):
    def games(rival):
        for seed in range(10):
            yield [habits.straightforward for _, _, habits in readings(variant, rival, seed)]

    for verdicts in games(Level.GREEDY):
        assert verdicts == sorted(verdicts)
        assert (verdicts[0], verdicts[-1]) == (False, True)
    for rival in (Level.RANDOM, Level.MEDIUM):
        assert sum(verdicts[-1] for verdicts in games(rival)) <= 1


@pytest.mark.parametrize("rival", [Level.GREEDY, Level.MEDIUM])
def test_deals_that_follow_the_odds_are_closer_to_the_truth(rival):
    random, informed, blind = Random(0), 0, 0
    for seed in range(12):
        for state, game, habits in readings(list(Variant)[seed % 3], rival, seed):
            hidden = swap_suits(state.hands[1] & ~state.shown, state.trump)
            for _ in range(5 if state.stock else 0):
                informed += (redeal(game, random, habits.odds).hands[1] & hidden).bit_count()
                blind += (redeal(game, random).hands[1] & hidden).bit_count()
    assert informed > 1.05 * blind


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize(("third", "verdict"), [(Level.GREEDY, True), (Level.RANDOM, False)])
def test_a_larger_table_is_straightforward_only_if_every_rival_is(variant, third, verdict):
    _, states = computer_game(Rules(variant, 3), [Level.RANDOM, Level.GREEDY, third], 0)
    view = view_of([state for state in states if 1 in state.to_move][-1], 1)
    assert model_opponents(view, sample_deal(view, Random(0))) == (None, verdict)
