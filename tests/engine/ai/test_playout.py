"""The fast game that search uses is the same game as the engine's."""

from dataclasses import replace
from random import Random

import pytest

from engine import PASS, Move, Verb, apply, legal_moves, view_of
from engine.ai.bits import swap_suits
from engine.ai.playout import TRANSFER
from engine.ai.plays import is_forced, likely_plays, plays
from engine.ai.sampling import move_of, play_of, redeal, sample_deal
from tests.engine.ai.games import MIXED_RULES, ending
from tests.engine.games import ALL_RULES, name_of, random_game


def true_playout(state, seat):
    game = sample_deal(view_of(state, seat), Random(0))
    game.hands = [swap_suits(hand, state.trump) for hand in state.hands]
    game.pile = [card ^ state.trump for card in reversed(state.stock)] or game.pile
    return game


@pytest.mark.parametrize("rules", dict.fromkeys(ALL_RULES + MIXED_RULES), ids=name_of)
def test_a_playout_keeps_in_step_with_the_engine(rules):
    random = Random(name_of(rules))
    state = random_game(rules, 0)[1][0]
    game = true_playout(state, state.to_move[0])
    while not game.over:
        # The playout skips throwers who have nothing to add.
        while game.turn + 1 not in state.to_move or (state.bout.cards and not game.table):
            assert legal_moves(view_of(state, state.to_move[0])) == [PASS]
            state, _ = apply(state, state.to_move[0], PASS)
        view = view_of(state, game.turn + 1)
        assert game.hands == [swap_suits(hand, state.trump) for hand in state.hands]
        assert (game.room, game.stock) == (state.bout.room, len(state.stock))
        assert game.idle_bouts == state.idle_bouts
        # What is sampled anew from the view is what the playout has kept up move by move.
        sampled = true_playout(state, view.seat)
        assert replace(game, pile=[], passed=0) == replace(sampled, pile=[], passed=0)
        assert game.next_defender + 1 == view.next_defender
        legal = legal_moves(view)
        passing_on = {play_of(view, m) for m in legal if m.verb in (Verb.TRANSFER, Verb.SHOW)}
        assert {play for play in likely_plays(game) if play & TRANSFER} == passing_on
        assert is_forced(game) == (len(legal) == 1)
        assert set(likely_plays(game)) <= set(plays(game)) <= {play_of(view, m) for m in legal}
        eager = [move for move in legal if move.verb is not Verb.TAKE]
        play = play_of(view, random.choice(eager if eager and random.random() < 0.8 else legal))
        game.play(play)
        state, _ = apply(state, view.seat, move_of(view, play))
    while state.result is None:
        state, _ = apply(state, state.to_move[0], PASS)
    assert_same_result(game, state)


def assert_same_result(game, state):
    drawn = 1 - 1 / len(state.rules.sides)
    scores = [seat not in state.losers if state.losers else drawn for seat in state.rules.seats]
    assert [game.score(seat - 1) for seat in state.rules.seats] == scores


@pytest.mark.parametrize("draws", ["on", "off"])
@pytest.mark.parametrize("teams", ["on", "off"])
def test_a_bout_that_empties_every_hand_is_scored_as_the_engine_does(draws, teams):
    state = ending("6S", "7S", "", "", variant="throw-in", draws=draws, teams=teams)
    game = true_playout(state, 1)
    for move in map(Move.parse, ["lead 6S", "beat 6S/7S"]):
        game.play(play_of(view_of(state, game.turn + 1), move))
        state, _ = apply(state, state.to_move[0], move)
    assert_same_result(game, state)


@pytest.mark.parametrize("rules", ALL_RULES[::7] + MIXED_RULES[::7], ids=name_of)
def test_an_imagined_deal_agrees_with_everything_that_the_seat_has_seen(rules):
    random = Random(1)
    for state in random_game(rules, 1)[1][:-1:3]:
        view = view_of(state, state.to_move[-1])
        game = redeal(sample_deal(view, random), random)
        hands = [swap_suits(hand, view.trump) for hand in game.hands]
        stock = sum(1 << (card ^ view.trump) for card in game.pile[: game.stock])
        assert hands[view.seat - 1] == view.hand_mask
        assert tuple(hand.bit_count() for hand in hands) == view.counts
        assert tuple(hand & state.shown for hand in hands) == view.known
        assert sum(hands) + stock == sum(state.hands) + sum(1 << card for card in state.stock)
        assert game.pile[0] ^ view.trump == view.trump_card
