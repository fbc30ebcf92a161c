from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from engine import (
    PASS,
    IllegalMoveError,
    Move,
    Record,
    Variant,
    apply,
    legal_moves,
    read_record,
    view_of,
)
from engine.ai import Level, choose_move
from engine.puzzles import (
    Difficulty,
    Verdict,
    catalogue,
    collection,
    daily_puzzle,
    puzzle_by_id,
    puzzle_from_game,
    solution_line,
    solving,
    try_move,
)
from engine.puzzles.collection import read_puzzle, write_puzzle
from engine.puzzles.making import puzzles_of_a_game
from engine.puzzles.model import id_of
from tests.engine.ai.games import ending
from tests.engine.ai.test_solver import MISSED_WIN, bouts_to_win, brute_force, small_ending


def sample(variant, count, most_cards=14):
    entries = [entry for entry in catalogue() if entry.variant is variant]
    puzzles = (puzzle_by_id(entry.id) for entry in Random(1).sample(entries, len(entries)))
    small = (p for p in puzzles if sum(p.state.counts) + len(p.state.bout.cards) <= most_cards)
    return [next(small) for _ in range(count)]


def value_for(seat, state, known):
    return brute_force(state, known) if seat == 1 else 1 - brute_force(state, known)


@pytest.mark.parametrize("variant", Variant)
def test_brute_force_finds_one_winning_move_which_is_not_greedys(variant):
    for puzzle in sample(variant, 3, most_cards=6):
        state, seat, known = puzzle.state, puzzle.seat, {}
        view = view_of(state, seat)
        assert (state.stock, state.to_move, id_of(state)) == ((), (seat,), puzzle.id)
        assert choose_move(view, Level.GREEDY).cards != puzzle.solution.cards
        for move in legal_moves(view):
            value = value_for(seat, apply(state, seat, move)[0], known)
            assert (value == 1) == (move == puzzle.solution)
            verdict = try_move(state, move).verdict
            assert verdict.is_right if value == 1 else verdict == {0: "loses", 0.5: "draws"}[value]


@pytest.mark.parametrize("variant", Variant)
def test_a_sample_has_one_right_move_is_won_by_its_line_and_refutes_the_others(variant):
    for puzzle in sample(variant, 4):
        steps = {
            move: try_move(puzzle.state, move)
            for move in legal_moves(view_of(puzzle.state, puzzle.seat))
        }
        assert [move for move, step in steps.items() if step.verdict.is_right] == [puzzle.solution]
        for step in steps.values():
            assert step.verdict is not Verdict.UNKNOWN
            assert puzzle.after(step.moves) == step.state
            if step.state.result and not step.verdict.is_right:
                assert step.state.result.durak == (puzzle.seat if step.verdict == "loses" else None)
        step = steps[puzzle.solution]
        while step.verdict is Verdict.RIGHT:
            assert legal_moves(view_of(step.state, puzzle.seat)) not in ([], [PASS])
            step = try_move(step.state, solution_line(step.state)[0].move)
        assert (step.verdict, step.state.result.durak) == (Verdict.SOLVED, puzzle.rival)


def test_any_winning_move_is_accepted():
    state = ending("AS AD 6C", "7S 7D 8C")
    verdicts = [try_move(state, Move.parse(f"lead {card}")).verdict for card in ("AS", "AD")]
    assert verdicts == [Verdict.RIGHT, Verdict.RIGHT]


def test_the_defence_holds_out_as_long_as_it_can():
    def length(state):
        """In bouts, counting the one that the defence has just been made in."""
        more = next(bouts for bouts in range(12) if bouts_to_win(state, bouts))
        return more + state.bout.awaits_lead

    random, choices = Random(4), 0
    for variant in [*Variant] * 40:
        state = small_ending(random, {"variant": variant}, most=7)
        for played in solution_line(state) if bouts_to_win(state, 5) else ():
            moves = legal_moves(view_of(state, played.seat))
            after = {move: apply(state, played.seat, move)[0] for move in moves}
            if played.seat == 2:
                lengths = {move: length(reached) for move, reached in after.items()}
                choices += len(set(lengths.values())) > 1
                assert lengths[played.move] == max(lengths.values())
            state = after[played.move]
    assert choices


def test_an_illegal_move_is_refused_and_one_that_cannot_be_judged_is_not_made(monkeypatch):
    (puzzle,) = sample(Variant.TRANSFER, 1)
    with pytest.raises(IllegalMoveError):
        try_move(puzzle.state, Move.parse("lead 2S"))
    monkeypatch.setattr(solving, "_WORK", 0)
    assert try_move(puzzle.state, puzzle.solution) == (Verdict.UNKNOWN, (), puzzle.state)


def test_a_missed_win_becomes_a_puzzle_without_the_players_names():
    record = read_record("seat1: Ann\n" + MISSED_WIN + "2 lead 6H\n")
    puzzle = puzzle_from_game(record, len(record.moves) - 1)
    assert (puzzle.seat, puzzle.solution) == (2, Move.parse("lead 6H AH AC"))
    assert puzzle.record == Record(record.rules, record.deck, record.moves[:-1])
    assert puzzle_from_game(record, 0) is None
    assert puzzle_from_game(record, len(record.moves) - 2) is None


def test_the_same_seed_makes_the_same_puzzles_and_a_line_holds_one_whole():
    def made():
        random = Random(3)
        return [p for _ in range(12) for p in puzzles_of_a_game(Variant.THROW_IN, random)]

    puzzles = made()
    assert puzzles and puzzles == made()
    assert [read_puzzle(write_puzzle(puzzle)) for puzzle in puzzles] == puzzles
    assert puzzle_by_id("nonsense") is None


def test_every_variant_has_a_hundred_puzzles_of_each_difficulty():
    counts = Counter((entry.variant, Difficulty.of(entry.rating)) for entry in catalogue())
    assert (len(counts), min(counts.values()) >= 100, counts.total() >= 1000) == (9, True, True)


def test_a_year_of_days_has_different_moderate_puzzles_of_every_variant():
    year = [daily_puzzle(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
    assert len({puzzle.id for puzzle in year}) == 365
    assert {puzzle.difficulty for puzzle in year} == {Difficulty.MODERATE}
    assert {puzzle.variant for puzzle in year[:3]} == set(Variant)


def test_the_released_lines_and_days_never_change(monkeypatch):
    released = list(collection._lines().values())[: collection.DAILY_LINES]
    text = "".join(f"{line}\n" for line in released)
    assert sha256(text.encode()).hexdigest().startswith("0a9fa4f3ac511b18")

    added = (*catalogue(), *(entry._replace(id="new") for entry in catalogue()))
    monkeypatch.setattr(collection, "catalogue", lambda: added)
    collection._daily_ids.cache_clear()
    days = [date(2026, 12, 29), date(2027, 1, 1), date(2027, 6, 15), date(2040, 2, 29)]
    ids = [daily_puzzle(day).id for day in days]
    collection._daily_ids.cache_clear()
    assert ids == ["93096bcc", "4d0fa629", "84c23bf7", "a313b76a"]
