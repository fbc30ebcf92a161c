from random import Random

import pytest

from engine import (
    RESIGN,
    Move,
    Played,
    Record,
    Rules,
    apply,
    deal,
    read_record,
    shuffled_deck,
    view_of,
    why_illegal,
)
from engine.ai import Flaw, Level, Reason, choose_move, hint, review, review_game
from engine.ai import mistakes as mistakes_module
from engine.ai.flaws import flaw_of
from engine.ai.sampling import play_of, sample_deal
from tests.engine.ai.games import computer_game, ending, up_to, with_unseen_shuffled
from tests.engine.ai.test_solver import MISSED_WIN, brute_force
from tests.engine.positions import deck_starting, play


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
        assert mistake.played != mistake.better == hint(view_of(states[mistake.index], 1)).move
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


def following_hints(rules, seed):
    deck = shuffled_deck(rules.deck_size, Random(seed))
    state = deal(rules, deck)
    while state.result is None:
        view = view_of(state, seat := state.to_move[0])
        move = hint(view).move if seat == 1 else choose_move(view, Level.GREEDY)
        state, _ = apply(state, seat, move)
    return Record(rules, deck, view_of(state).moves)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules("throw-in", 2, 24), Rules("transfer", 3, 24)], ids=str)
def test_following_every_hint_draws_no_mistake(rules, monkeypatch):
    # With no threshold, every difference that noise makes is put to the judge.
    monkeypatch.setattr(mistakes_module, "_LEAST_COST", 0)
    monkeypatch.setattr(mistakes_module, "_WORK", 20_000)
    found = review_game(following_hints(rules, 1), 1)
    assert found.mistakes == ()
    assert found.good_moves


def test_a_proved_mistake_has_the_line_that_wins_and_the_right_move_is_praised(monkeypatch):
    missed = read_record(MISSED_WIN + "2 lead 6H\n")
    index = len(missed.moves) - 1
    monkeypatch.setattr(mistakes_module, "_MOST_MOVES", 1)
    (mistake,) = review(missed, 2)
    found = review_game(read_record(MISSED_WIN + "2 lead 6H AH AC\n"), 2)
    assert (mistake.index, mistake.flaw) == (index, Flaw.WIN_TO_LOSS)
    assert mistake.line[0] == Played(2, mistake.better) == Played(2, Move.parse("lead 6H AH AC"))
    won = Record(missed.rules, missed.deck, missed.moves[:index] + mistake.line)
    assert won.replay().result.durak == 1
    (good,) = found.good_moves
    assert (found.mistakes, good.index, good.reason) == ((), index, Reason.PROVEN_WIN)


@pytest.mark.parametrize(
    ("before", "played", "better", "flaw"),
    [
        ([], "lead 8H", "lead 6S", Flaw.WASTED_TRUMP),
        ([], "lead KS", "lead 6S", Flaw.HIGH_CARD),
        ([], "lead 6S", "lead 6S 6D", Flaw.KEPT_CARDS),
        ([], "lead 6S 6D", "lead 6S", Flaw.SPENT_CARDS),
        ([], "lead 6S", "lead 7D", Flaw.SPLIT_PAIR),
        ([], "lead 7D", "lead KS", Flaw.WORSE_CHANCES),
        (["1 lead 6S"], "take", "beat 6S/7S", Flaw.NEEDLESS_TAKE),
        (["1 lead 6S"], "beat 6S/7S", "take", Flaw.COSTLY_DEFENCE),
        (["1 lead 6S"], "take", "transfer 6C", Flaw.MISSED_TRANSFER),
        (["1 lead 6S"], "transfer 6C", "beat 6S/7S", Flaw.NEEDLESS_TRANSFER),
        (["1 lead 6S", "2 beat 6S/9S"], "pass", "add 6D", Flaw.KEPT_CARDS),
        (["1 lead 6S", "2 beat 6S/9S", "1 add 6D"], "beat 6D/8D", "beat 6D/9D", Flaw.NEW_RANK),
    ],
)
def test_a_flaw_is_the_plainest_difference_from_the_better_move(before, played, better, flaw):
    state = play(ending("6S 6D 7D KS 8H", "6C 7S 8D 9S 9D", variant="transfer"), *before)
    view = view_of(state, state.to_move[0])
    plays = (play_of(view, Move.parse(move)) for move in (played, better))
    assert flaw_of(sample_deal(view, Random(0)), *plays) is flaw
