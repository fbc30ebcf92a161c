from random import Random

import pytest

from engine import RESIGN, Move, Played, Record, Rules, apply, view_of, why_illegal
from engine.ai import Level, Reason, hint, review
from tests.engine.ai.games import computer_game, up_to, with_unseen_shuffled
from tests.engine.ai.test_solver import brute_force
from tests.engine.positions import deck_starting


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [Rules(taking="unbeaten"), Rules("throw-in", 2, 24), Rules("transfer", 3, 24)], ids=str
)
def test_a_random_player_gets_a_few_legal_improvements_worst_first(rules):
    record, states = computer_game(rules, [Level.RANDOM, Level.GREEDY], 1)
    mistakes = review(record, 1)
    assert 1 <= len(mistakes) <= 3
    assert [m.cost for m in mistakes] == sorted((m.cost for m in mistakes), reverse=True)
    for mistake in mistakes:
        assert record.moves[mistake.index] == Played(1, mistake.played)
        assert mistake.better != mistake.played
        assert why_illegal(view_of(states[mistake.index], 1), mistake.better) is None
        assert 0 < mistake.cost <= 1
        assert not (mistake.missed_forced_win and states[mistake.index].stock)


def thrown_away_trumps():
    deck = deck_starting("AH 7S KH 8D QH 9C 6S JS 7D QD 6H")
    moves = [Played(1, Move.parse("lead AH")), Played(2, Move.parse("take"))]
    return Record(Rules(), deck, (*moves, Played(1, RESIGN)))


def test_giving_away_the_ace_of_trumps_is_a_mistake_but_no_missed_win():
    (mistake,) = review(thrown_away_trumps(), 1)
    assert mistake.index == 0
    assert str(mistake.better) in ("lead 6S", "lead 7D")
    assert not mistake.missed_forced_win
    assert review(thrown_away_trumps(), 2) == []


def test_a_review_does_not_depend_on_cards_that_the_seat_never_saw():
    record = thrown_away_trumps()
    other = with_unseen_shuffled(record, 1, Random(0))
    assert other.deck != record.deck
    assert review(other, 1) == review(record, 1)


def small_won_endings():
    for seed in range(100):
        record, states = computer_game(Rules(), [Level.GREEDY], seed)
        for index, state in enumerate(states[:-1]):
            small = not state.stock and sum(state.hands).bit_count() <= 6
            if small and state.to_move == (1,) and brute_force(state, {}) == 1:
                yield record, index, state


@pytest.mark.slow
def test_a_missed_forced_win_is_one_that_brute_force_confirms():
    record, index, state = next(
        (record, index, state)
        for record, index, state in small_won_endings()
        if brute_force(apply(state, 1, record.moves[index].move)[0], {}) == 0
    )
    (mistake,) = [m for m in review(record, 1) if m.index == index]
    assert (mistake.missed_forced_win, mistake.cost, mistake.reason) == (True, 1, Reason.PROVEN_WIN)
    assert brute_force(apply(state, 1, mistake.better)[0], {}) == 1


@pytest.mark.slow
def test_a_winning_move_is_no_mistake_and_resigning_instead_is():
    record, index, state = next(small_won_endings())
    for move, missed in ((hint(view_of(state, 1)).move, []), (RESIGN, [True])):
        game = Record(record.rules, record.deck, (*record.moves[:index], Played(1, move)))
        assert [m.missed_forced_win for m in review(game, 1) if m.index == index] == missed


def test_a_game_without_moves_has_no_mistakes():
    assert review(up_to(thrown_away_trumps(), 0), 1) == []
