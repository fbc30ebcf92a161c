import pytest

from bot.core.tournaments import arena, progress
from bot.core.tournaments.model import EntrantStatus
from tests.rig.simulated_tournament import SimulatedTournament


@pytest.mark.sweep
@pytest.mark.parametrize("size", [*range(2, 16), 33, 64, 200])
def test_its_promises_hold(size):
    simulation = SimulatedTournament("arena", size, size, minutes=15)
    last = {}
    for game in simulation.games:
        last |= dict([game.seats, game.seats[::-1]])
    while simulation.running:
        simulation.finish_some(0.25, leaving=0.002)
        if simulation.random.random() < 0.1:
            simulation.join()
        before = simulation.state
        simulation.step(20)
        for game in simulation.state.pairings[len(before.pairings) :]:
            one, other = game.seats
            free_at = max(before.entrant(number).free_at for number in game.seats)
            assert free_at <= simulation.now < 15 * 60
            if last.get(one) == other or last.get(other) == one:
                assert len(before.active) == 2 or simulation.now >= free_at + arena.REMATCH_SECONDS
            last |= {one: other, other: one}
        seated = [number for seats in simulation.playing for number in seats]
        assert len(seated) == len(set(seated))
        waited_since = {n: simulation.state.entrant(n).free_at for n in simulation.state.active}
        overdue = [
            number
            for number, since in waited_since.items()
            if number not in seated and simulation.now >= since + arena.REMATCH_SECONDS
        ]
        assert len(overdue) <= 1 or simulation.now >= 15 * 60
    assert simulation.now >= 15 * 60
    assert not simulation.playing
    simulation.check_nobody_is_paired_after_withdrawing()
    points = [line.points for line in simulation.lines().values()]
    assert points == sorted(points, reverse=True)


def test_games_after_two_wins_in_a_row_count_double():
    simulation, totals = SimulatedTournament("arena", 2), []
    for loser in (2, 2, 2, None, 2, 1):
        simulation.lose(loser) if loser else simulation.draw(1)
        totals.append(simulation.lines()[1].points)
        simulation.step(10)
    assert totals == [2, 4, 8, 10, 12, 12]


def test_neighbours_in_the_standings_meet():
    simulation = SimulatedTournament("arena", 8)
    simulation.lose(2, 4, 6, 8)
    simulation.step(10)
    assert sorted(map(sorted, simulation.playing)) == [[1, 3], [2, 4], [5, 7], [6, 8]]


def test_two_who_have_just_met_wait_for_others_but_not_for_ever():
    simulation = SimulatedTournament("arena", 4)
    simulation.lose(2)
    simulation.step(10)
    assert len(simulation.playing) == 1
    simulation.step(arena.wake_at(simulation.state, simulation.now) - simulation.now)
    assert simulation.now == 8 + arena.REMATCH_SECONDS
    assert len(simulation.playing) == 2


def test_a_pair_is_split_rather_than_leave_two_waiting():
    simulation = SimulatedTournament("arena", 2)
    simulation.join()
    simulation.join()
    for number in (3, 4):
        simulation.state = simulation.state.with_entrant(number, part=EntrantStatus.PAUSED)
    simulation.draw(1)
    for number in (3, 4):
        simulation.state = simulation.state.with_entrant(number, part=EntrantStatus.ACTIVE)
    simulation.step(10)
    assert len(simulation.playing) == 2
    assert {1, 2} not in map(set, simulation.playing)


def test_those_kept_apart_never_meet():
    simulation = SimulatedTournament("arena", 2, apart={(2, 1)}).play_out()
    assert not simulation.games
    assert [entrant.trophy for entrant in simulation.state.entrants] == [None, None]


@pytest.mark.parametrize(
    "cause", ["busy", "blocked", EntrantStatus.PAUSED, EntrantStatus.WITHDRAWN]
)
def test_a_pairing_lapses_before_its_deal_and_nobody_loses_by_it(cause):
    state = SimulatedTournament("arena", 2).state
    assert [one.awaits_deal for one in state.pairings] == [True]
    if isinstance(cause, EntrantStatus):
        state = state.with_entrant(1, part=cause)
    apart, busy = {(2, 1)} if cause == "blocked" else (), {1} if cause == "busy" else ()
    assert progress.advanced(state, 1, apart, busy).pairings == ()
