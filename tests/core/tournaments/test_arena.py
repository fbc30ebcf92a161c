import pytest

from bot.core.tournaments import arena, progress
from bot.core.tournaments.model import EntrantStatus
from tests.core.tournaments.paper import Paper


@pytest.mark.parametrize("size", [*range(2, 16), 33, 64, 200])
def test_its_promises_hold(size):
    paper = Paper("arena", size, size, minutes=15)
    last = {}
    for game in paper.games:
        last |= dict([game.seats, game.seats[::-1]])
    while paper.running:
        paper.finish_some(0.25, leaving=0.002)
        if paper.random.random() < 0.1:
            paper.join()
        before = paper.contest
        paper.step(20)
        for game in paper.contest.pairings[len(before.pairings) :]:
            one, other = game.seats
            free_at = max(before.entrant(number).free_at for number in game.seats)
            assert free_at <= paper.now < 15 * 60
            if last.get(one) == other or last.get(other) == one:
                assert len(before.active) == 2 or paper.now >= free_at + arena.REMATCH_SECONDS
            last |= {one: other, other: one}
        seated = [number for seats in paper.playing for number in seats]
        assert len(seated) == len(set(seated))
        waited_since = {n: paper.contest.entrant(n).free_at for n in paper.contest.active}
        overdue = [
            number
            for number, since in waited_since.items()
            if number not in seated and paper.now >= since + arena.REMATCH_SECONDS
        ]
        assert len(overdue) <= 1 or paper.now >= 15 * 60
    assert paper.now >= 15 * 60
    assert not paper.playing
    paper.check_nobody_is_paired_after_withdrawing()
    points = [line.points for line in paper.lines().values()]
    assert points == sorted(points, reverse=True)


def test_games_after_two_wins_in_a_row_count_double():
    paper, totals = Paper("arena", 2), []
    for loser in (2, 2, 2, None, 2, 1):
        paper.lose(loser) if loser else paper.draw(1)
        totals.append(paper.lines()[1].points)
        paper.step(10)
    assert totals == [2, 4, 8, 10, 12, 12]


def test_neighbours_in_the_standings_meet():
    paper = Paper("arena", 8)
    paper.lose(2, 4, 6, 8)
    paper.step(10)
    assert sorted(map(sorted, paper.playing)) == [[1, 3], [2, 4], [5, 7], [6, 8]]


def test_two_who_have_just_met_wait_for_others_but_not_for_ever():
    paper = Paper("arena", 4)
    paper.lose(2)
    paper.step(10)
    assert len(paper.playing) == 1
    paper.step(arena.wake_at(paper.contest, paper.now) - paper.now)
    assert paper.now == 8 + arena.REMATCH_SECONDS
    assert len(paper.playing) == 2


def test_a_pair_is_split_rather_than_leave_two_waiting():
    paper = Paper("arena", 2)
    paper.join()
    paper.join()
    for number in (3, 4):
        paper.contest = paper.contest.with_entrant(number, part=EntrantStatus.PAUSED)
    paper.draw(1)
    for number in (3, 4):
        paper.contest = paper.contest.with_entrant(number, part=EntrantStatus.ACTIVE)
    paper.step(10)
    assert len(paper.playing) == 2
    assert {1, 2} not in map(set, paper.playing)


def test_those_kept_apart_never_meet():
    paper = Paper("arena", 2, apart={(2, 1)}).play_out()
    assert not paper.games
    assert [entrant.trophy for entrant in paper.contest.entrants] == [None, None]


@pytest.mark.parametrize(
    "cause", ["busy", "blocked", EntrantStatus.PAUSED, EntrantStatus.WITHDRAWN]
)
def test_a_pairing_lapses_before_its_deal_and_nobody_loses_by_it(cause):
    contest = Paper("arena", 2).contest
    assert [one.awaits_deal for one in contest.pairings] == [True]
    if isinstance(cause, EntrantStatus):
        contest = contest.with_entrant(1, part=cause)
    apart, busy = {(2, 1)} if cause == "blocked" else (), {1} if cause == "busy" else ()
    assert progress.advanced(contest, 1, apart, busy).pairings == ()
