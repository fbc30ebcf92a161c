from random import Random

import pytest

from engine import Card, Rules, Variant, view_of
from engine.ai import Level
from engine.ai.bits import swap_suits
from engine.ai.opponent_model import greedy_partners, model_opponents
from engine.ai.sampling import redeal, sample_deal
from tests.engine.ai.games import computer_game
from tests.engine.positions import play, position


def readings(variant, rival, seed, players=2):
    """At each move of seat 1: the state, an imagined deal, and what it makes of the others."""
    levels = [Level.GREEDY] + [rival] * 5
    for state in computer_game(Rules(variant, players), levels, seed, hurried=True)[1]:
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
    # Medium is greedy in half of its moves, so the rival that is not is the expert's policy.
    for rival in (Level.RANDOM, Level.EXPERT):
        assert sum(verdicts[-1] for verdicts in games(rival)) <= 1


def cards_in_place(game, state):
    hidden = [swap_suits(hand & ~state.shown, state.trump) for hand in state.hands]
    return sum((a & b).bit_count() for a, b in zip(game.hands[1:], hidden[1:], strict=True))


@pytest.mark.parametrize("rival", [Level.GREEDY, Level.MEDIUM])
@pytest.mark.parametrize("players", [2, 4])
def test_deals_that_follow_the_odds_are_closer_to_the_truth(rival, players):
    random, informed, blind = Random(0), 0, 0
    for seed in range(24 // players):
        for state, game, habits in readings(list(Variant)[seed % 3], rival, seed, players):
            for _ in range(5 if state.stock or game.live > 2 else 0):
                informed += cards_in_place(redeal(game, random, habits.odds), state)
                blind += cards_in_place(redeal(game, random), state)
    assert informed > 1.05 * blind


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize(("third", "verdict"), [(Level.GREEDY, True), (Level.RANDOM, False)])
def test_a_larger_table_is_straightforward_only_if_every_rival_is(variant, third, verdict):
    _, states = computer_game(Rules(variant, 3), [Level.RANDOM, Level.GREEDY, third], 0)
    view = view_of([state for state in states if 1 in state.to_move][-1], 1)
    assert model_opponents(view, sample_deal(view, Random(0))).straightforward == verdict


@pytest.mark.parametrize(
    ("partner", "opponent", "verdicts"),
    [(Level.GREEDY, Level.RANDOM, (0b100, False)), (Level.RANDOM, Level.GREEDY, (0, True))],
)
def test_partners_and_opponents_are_judged_apart(partner, opponent, verdicts):
    rules = Rules("throw-in", 4, 52, teams="on")
    _, states = computer_game(rules, [Level.GREEDY, opponent, partner, opponent], 0)
    view = view_of([state for state in states if 1 in state.to_move][-1], 1)
    game = sample_deal(view, Random(0))
    assert (greedy_partners(view, game), model_opponents(view, game).straightforward) == verdicts


def test_a_shown_trump_is_in_its_hand_in_every_sampled_deal():
    start = position("6S 7D 8D", "6H 9D 10D", variant="transfer", showing="on", stock="KS QS AH")
    view, random = view_of(play(start, "1 lead 6S", "2 show 6H"), 1), Random(0)
    game = sample_deal(view, random)
    six = swap_suits(1 << Card.parse("6H"), view.trump)
    odds = model_opponents(view, game).odds
    assert all(redeal(game, random, odds).hands[1] & six for _ in range(20))
