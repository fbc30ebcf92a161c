import pytest

from bot.core.tournaments import knockout
from tests.rig.simulated_tournament import SimulatedTournament

SHAPES = [{"games": 1}, {"games": 3}, {"seats": 3}, {"seats": 4}, {"seats": 5}]


@pytest.mark.sweep
@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("leaving", [0, 0.03])
def test_its_promises_hold(shape, leaving):
    for size in [*range(2, 20), 31, 32, 33, 65, 127, 200]:
        simulation = SimulatedTournament("knockout", size, size, **shape)
        foreseen = knockout.rounds_in_all(simulation.state)
        state = simulation.play_out(draws=0.3, leaving=leaving).state
        still_in = set(state.numbers)
        for matches in knockout.rounds(state):
            seated = [number for match in matches for number in match.entrants]
            assert len(seated) == len(set(seated))
            assert still_in - set(simulation.withdrawn) <= set(seated) <= still_in
            for match in matches:
                assert len(match.entrants) <= state.plan.seats
                assert len(match.games) <= state.plan.games + knockout.REPLAYS
                if not match.games[-1].forfeit:
                    assert len(match.through) == max(1, len(match.entrants) - 1)
            still_in = {number for match in matches for number in match.through}
        champions = [line.number for line in simulation.lines().values() if line.place == 1]
        assert champions == sorted(still_in - set(simulation.withdrawn))
        assert len(champions) <= 1
        simulation.check_nobody_is_paired_after_withdrawing()
        if not leaving:
            assert state.round == foreseen
            assert [line.place for line in simulation.lines().values()][:2] == [1, 2]


def test_byes_go_to_the_best_seeds_and_favourites_meet_as_late_as_can_be():
    for size in range(2, 201):
        simulation = SimulatedTournament("knockout", size)
        byes = sorted(one.seats[0] for one in simulation.state.pairings if one.is_bye)
        assert byes == list(range(1, 2 ** (size - 1).bit_length() - size + 1))
        while simulation.running and (size < 40 or size == 200):
            simulation.lose(*map(max, simulation.playing))
        if not simulation.running:
            for matches in knockout.rounds(simulation.state):
                through = sorted(match.through[0] for match in matches)
                assert through == list(range(1, len(matches) + 1))


def test_a_match_of_three_ends_at_two_wins_and_seat_one_alternates():
    simulation = SimulatedTournament("knockout", 2, games=3)
    simulation.lose(1)
    simulation.draw(1)
    simulation.lose(1)
    assert [game.seats for game in simulation.games] == [(1, 2), (2, 1), (1, 2)]
    assert [entrant.trophy for entrant in simulation.state.entrants] == [None, 1]


@pytest.mark.parametrize(("lost_first", "winner"), [((), 1), ((1,), 2)])
def test_after_the_last_replay_the_score_decides_or_else_the_seed(lost_first, winner):
    simulation = SimulatedTournament("knockout", 2, games=3)
    simulation.lose(*lost_first)
    for _ in range(knockout.REPLAYS + 1):
        assert simulation.running
        simulation.draw(1)
    assert not simulation.running
    assert simulation.lines()[winner].place == 1


def test_withdrawing_between_games_loses_the_whole_match():
    simulation = SimulatedTournament("knockout", 4, games=3)
    simulation.lose(4)
    simulation.withdraw(1)
    simulation.step()
    assert knockout.rounds(simulation.state)[0][0].through == (4,)


def test_both_losers_of_the_semi_finals_are_third():
    simulation = SimulatedTournament("knockout", 8)
    while simulation.running:
        simulation.lose(*map(max, simulation.playing))
    assert [entrant.trophy for entrant in simulation.state.entrants] == [1, 2, 3, 3, *[None] * 4]


def test_larger_tables_are_filled_evenly():
    simulation = SimulatedTournament("knockout", 7, seats=3)
    assert simulation.playing == [(1, 6, 7), (2, 5), (3, 4)]
