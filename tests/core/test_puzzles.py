import asyncio
from random import Random

import pytest

from bot.core.puzzles import service
from bot.core.puzzles.model import AttemptStage, FirstTry, PuzzleAttempt, PuzzleKind, date_of
from bot.core.puzzles.progress import (
    DAYS_KEPT_BACK,
    FIRST_RATING,
    day_at,
    next_entry,
    puzzle_progress,
    rating_gains,
)
from bot.core.puzzles.view import PuzzleView, puzzle_view_of
from bot.core.runtime.clock import DAY, HOUR
from engine import RESIGN, IllegalMoveError, Move, legal_moves
from engine.puzzles import Step, Verdict, catalogue, daily_puzzle, puzzle_by_id, try_move
from tests.rig.core import refused
from tests.rig.puzzles import MISSED, MISSED_AT, miss_a_win, right_move, wrong_move


async def move(core, seen, choose):
    attempt = seen.attempt
    chosen = choose(seen) if callable(choose) else choose
    return await core.service.puzzles.move(attempt.player_id, attempt.id, attempt.version, chosen)


async def retry(core, seen):
    attempt = seen.attempt
    return await core.do(core.service.puzzles.retry, attempt.player_id, attempt.id, attempt.version)


async def give_up(core, seen):
    attempt = seen.attempt
    return await core.service.puzzles.show_solution(attempt.player_id, attempt.id, attempt.version)


async def solve(core, seen):
    while seen.attempt.stage is not AttemptStage.SOLVED:
        seen = await move(core, seen, right_move)
    return seen


async def daily(core, player):
    return await core.do(core.service.puzzles.daily, player)


async def endless(core, player):
    return await core.do(core.service.puzzles.next, player)


async def progress(core, player):
    return await puzzle_progress(core.read, player, core.clock.now())


async def test_the_day_has_one_puzzle_for_all_and_each_goes_on_with_their_own(core):
    ann, bob = await core.people(2)
    seen = await move(core, await daily(core, ann), right_move)
    await core.restart()
    assert (await daily(core, ann)).attempt == seen.attempt
    other = (await daily(core, bob)).attempt
    today = daily_puzzle(date_of(day_at(core.clock.now())))
    assert (other.puzzle_id, other.line) == (today.id, ())
    assert str(other.date) == "2027-01-15"
    with refused("no-such-puzzle"):
        await core.service.puzzles.move(bob, seen.attempt.id, 1, today.solution)


async def test_a_wrong_move_is_refuted_and_taken_back(core):
    [ann] = await core.people(1)
    opened = await daily(core, ann)
    with refused("puzzle-changed"):
        await give_up(core, opened)
    seen = await move(core, opened, wrong_move)
    assert seen.attempt.stage.is_wrong
    assert seen.attempt.sequel[0].move == wrong_move(opened)
    assert len(seen.attempt.sequel) > 1
    with refused("puzzle-changed"):
        await move(core, seen, right_move)
    seen = await retry(core, seen)
    assert (seen.state, seen.attempt.sequel) == (opened.state, ())
    seen = await solve(core, seen)
    assert seen.attempt.misses == 1
    assert seen.state.result.durak not in (None, seen.seat)


async def test_a_winning_move_is_accepted_though_it_is_not_the_solvers(core):
    [ann] = await core.people(1)
    for entry in catalogue():
        puzzle = puzzle_by_id(entry.id)
        attempt = PuzzleAttempt(ann, PuzzleKind.ENDLESS, entry.id, entry.rating)
        line = try_move(puzzle.state, puzzle.solution).moves
        later = PuzzleView(attempt, puzzle.after(line))
        moves = [] if later.state.result else legal_moves(later.view)
        others = [m for m in moves if try_move(later.state, m).verdict is Verdict.RIGHT]
        if others := [one for one in others if one != right_move(later)]:
            break
    async with core.store.transaction() as tx:
        seen = PuzzleView(await tx.online.puzzles.add(attempt), puzzle.state)
    seen = await move(core, await move(core, seen, puzzle.solution), others[0])
    assert (await solve(core, seen)).attempt.misses == 0


async def test_what_is_no_move_costs_no_try(core, monkeypatch):
    [ann] = await core.people(1)
    seen = await endless(core, ann)
    with refused("puzzle-resign"):
        await move(core, seen, RESIGN)

    with pytest.raises(IllegalMoveError):
        await move(core, seen, Move.parse(f"lead {seen.rival_hand[0]}"))

    async def run(*_):
        return Step(Verdict.UNKNOWN, (), seen.state)

    monkeypatch.setattr(core.service.workers, "run", run)
    with refused("move-too-deep"):
        await move(core, seen, right_move)
    assert (await endless(core, ann)).attempt == seen.attempt


async def test_a_streak_takes_each_day_solved_on_that_day(core):
    [ann] = await core.people(1)

    async def streaks():
        found = await progress(core, ann)
        return found.streak, found.best_streak

    await solve(core, await daily(core, ann))
    core.clock.advance(DAY)
    assert await streaks() == (1, 1)
    seen = await retry(core, await move(core, await daily(core, ann), wrong_move))
    # The clock's day starts at 08:00, so this is half past midnight.
    core.clock.advance(16.5 * HOUR)
    await solve(core, seen)
    assert await streaks() == (2, 2)
    seen = await daily(core, ann)
    core.clock.advance(DAY + HOUR)
    await solve(core, seen)
    assert await streaks() == (0, 2)
    shown = await give_up(core, await move(core, await daily(core, ann), wrong_move))
    with refused("puzzle-changed"):
        await move(core, shown, right_move)
    assert await streaks() == (0, 2)
    assert (await progress(core, ann)).rating == FIRST_RATING


async def test_only_the_first_try_is_rated_and_no_puzzle_can_be_passed_over(core):
    [ann] = await core.people(1)
    first = await endless(core, ann)
    assert (await endless(core, ann)).attempt == first.attempt
    missed = await move(core, first, wrong_move)
    after_miss = (await progress(core, ann)).rating
    await solve(core, await retry(core, missed))
    assert (await progress(core, ann)).rating == after_miss < FIRST_RATING
    second = await solve(core, await endless(core, ann))
    assert second.attempt.puzzle_id != first.attempt.puzzle_id
    assert abs(second.attempt.puzzle_rating - after_miss) <= 50
    assert (await progress(core, ann)).rating > after_miss


def test_the_set_repeats_nothing_and_keeps_the_coming_days_back(monkeypatch):
    monkeypatch.setattr("bot.core.puzzles.progress.DAYS_KEPT_BACK", 1)
    today = daily_puzzle(date_of(20000)).id
    left = {entry.id for entry in catalogue()[::40]} - {today}
    seen = {entry.id for entry in catalogue()} - left - {today}
    while entry := next_entry(1500, seen, 20000, Random(0)):
        left.remove(entry.id)
        seen.add(entry.id)
    assert not left
    monkeypatch.undo()
    due = {daily_puzzle(date_of(20000 + ahead)).id for ahead in range(DAYS_KEPT_BACK)}
    assert next_entry(1500, {entry.id for entry in catalogue()} - due, 20000, Random(0)) is None


@pytest.mark.parametrize("strength", [800, 1500, 2100])
def test_a_rating_finds_its_players_strength(strength):
    random, tries, rating = Random(strength), [], FIRST_RATING
    for number in range(100):
        won = random.random() < 1 / (1 + 10 ** ((rating - strength) / 400))
        tries.append(FirstTry(number, rating, won))
        rating = FIRST_RATING + sum(dict(rating_gains(tries)).values())
    assert abs(rating - strength) < 150


async def test_of_two_moves_at_once_one_counts(core):
    [ann] = await core.people(1)
    seen = await endless(core, ann)
    twice = [move(core, seen, wrong_move(seen)) for _ in range(2)]
    answers = await asyncio.gather(*twice, return_exceptions=True)
    assert sum(isinstance(answer, PuzzleView) for answer in answers) == 1
    assert (await puzzle_view_of(core.read, ann, seen.attempt.id)).attempt.misses == 1


async def test_solving_is_limited_in_rate(core, monkeypatch):
    monkeypatch.setattr(service, "SOLVING", service.Rate(0.5, 2))
    await core.restart()
    ann, bob = await core.people(2)
    seen = await daily(core, ann)
    for _ in range(2):
        seen = await retry(core, await move(core, seen, wrong_move))
    with refused("too-fast"):
        await move(core, seen, wrong_move)
    await move(core, await daily(core, bob), wrong_move)
    core.clock.advance(2)
    assert (await move(core, seen, wrong_move)).attempt.misses == 3


async def test_someone_erased_while_the_solver_works_leaves_nothing(core, monkeypatch):
    [ann] = await core.people(1)
    seen = await daily(core, ann)
    [row] = (await core.service.accounts.export(core.read, ann))["puzzles"]
    assert (row["kind"], row["puzzle_id"]) == ("daily", seen.attempt.puzzle_id)

    async def run(work, *arguments):
        # It would wait for ever if a transaction were open.
        await core.do(core.service.accounts.erase, ann)
        return work(*arguments)

    monkeypatch.setattr(core.service.workers, "run", run)
    with refused("no-such-puzzle"):
        await move(core, seen, right_move)
    assert core.sql("SELECT * FROM puzzle_attempts") == []


async def test_linking_adds_up_days_and_tries_and_keeps_a_first_miss(core):
    guest, ann = await core.people(2)
    await solve(core, await daily(core, ann))
    core.clock.advance(DAY)
    await move(core, await daily(core, ann), wrong_move)
    await solve(core, await daily(core, guest))
    missed = await move(core, await endless(core, guest), wrong_move)
    core.clock.advance(60)
    same = PuzzleAttempt(
        ann, PuzzleKind.ENDLESS, missed.attempt.puzzle_id, missed.attempt.puzzle_rating
    )
    async with core.store.transaction() as tx:
        again = PuzzleView(await tx.online.puzzles.add(same), missed.start)
    await solve(core, again)
    await solve(core, await endless(core, ann))
    await core.do(core.service.accounts.merge, guest, ann)
    found = await progress(core, ann)
    assert found.streak == 2
    assert [gain > 0 for gain in found.gains.values()] == [False, True]
    assert core.sql("SELECT DISTINCT player_id FROM puzzle_attempts") == [(ann,)]


async def test_a_missed_win_is_a_puzzle_for_its_own_player_alone(core):
    ann, bob, cat = await core.people(3)
    table = await core.begin(MISSED.rules, MISSED.deck, players=[ann, bob])
    from_game = core.service.puzzles.from_game
    with refused("not-finished"):
        await from_game(bob, table, 0)
    await miss_a_win(core, table)
    with refused("players-only"):
        await from_game(cat, table, MISSED_AT)
    for player, index in ((ann, MISSED_AT), (bob, 1), (bob, 10**6)):
        with refused("no-forced-win"):
            await from_game(player, table, index)
    solved = await solve(core, await from_game(bob, table, MISSED_AT))
    again = await from_game(bob, table, MISSED_AT)
    assert (again.attempt.id, again.attempt.line) == (solved.attempt.id, ())
    assert (await progress(core, bob)).tries == 0
