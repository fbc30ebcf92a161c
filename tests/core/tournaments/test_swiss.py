from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import networkx as nx
import pytest

from bot.core.tournaments import swiss
from bot.core.tournaments.model import Entrant
from bot.core.tournaments.swiss import NEIGHBOURS, Candidate, pair_round
from bot.core.tournaments.view import planned_rounds
from tests.rig.simulated_tournament import SimulatedTournament

SIZES = [*range(2, 26), 31, 32, 47, 64, 101, 200]


def can_be_paired(candidates):
    graph = nx.Graph(
        (a.number, b.number) for a, b in combinations(candidates, 2) if b.number not in a.barred
    )
    if len(candidates) % 2:
        graph.add_edges_from((one.number, "bye") for one in candidates if not one.had_bye)
    return 2 * len(nx.max_weight_matching(graph, maxcardinality=True)) >= len(candidates)


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("leaving", [0, 0.04])
def test_its_promises_hold(size, leaving):
    rounds = Random(size).choice([3, 5, 7, 9] if size < 100 else [5])
    simulation = SimulatedTournament("swiss", size, size, rounds=rounds).play_out(leaving=leaving)
    state, lines = simulation.state, simulation.lines()

    meetings = Counter(frozenset(game.seats) for game in simulation.games)
    assert max(meetings.values()) == 1
    simulation.check_nobody_is_paired_after_withdrawing()
    everyone = replace(state, entrants=tuple(map(Entrant, state.numbers)))
    for number in range(1, state.round + 1):
        seated = [n for one in state.pairings if one.round == number for n in one.seats]
        assert len(seated) == len(set(seated))
        assert set(state.active) <= set(seated)
        byes = [one.seats[0] for one in state.pairings if one.round == number and one.is_bye]
        earlier = tuple(one for one in state.pairings if one.round < number)
        field = swiss.candidates(replace(everyone, pairings=earlier))
        field = [one for one in field if one.number in seated]
        if len(byes) > 1 or any(one.had_bye and one.number in byes for one in field):
            assert not can_be_paired(field)
    assert state.round <= rounds
    if state.round < rounds and len(state.active) > 1:
        assert not can_be_paired(swiss.candidates(state))

    for number, line in lines.items():
        games = [game for game in simulation.games if number in game.seats]
        assert abs(2 * sum(game.seats[0] == number for game in games) - len(games)) <= 2
        scores = [0 if number in game.losers else 2 if game.losers else 1 for game in games]
        assert line.points == sum(scores) + 2 * line.byes
        others = [n for game in games for n in game.seats if n != number]
        assert line.buchholz == sum(lines[n].points for n in others)
    merits = [(line.points, line.buchholz) for line in lines.values()]
    assert merits == sorted(merits, reverse=True)


def test_the_upper_half_meets_the_lower_and_the_last_seed_has_the_bye():
    simulation = SimulatedTournament("swiss", 7)
    assert [one.seats for one in simulation.state.pairings] == [(1, 4), (2, 5), (3, 6), (7,)]


def test_winners_meet_winners():
    simulation = SimulatedTournament("swiss", 8)
    simulation.lose(5, 6, 7, 8)
    assert sorted(max(seats) <= 4 for seats in simulation.playing) == [False, False, True, True]
    assert sorted(min(seats) >= 5 for seats in simulation.playing) == [False, False, True, True]


def test_two_entrants_play_once_and_three_play_all():
    assert SimulatedTournament("swiss", 2).play_out().state.round == 1
    assert len(SimulatedTournament("swiss", 3).play_out().games) == 3


def test_it_looks_beyond_the_neighbours_when_they_have_all_been_met():
    size = 2 * NEIGHBOURS + 6
    field = [
        Candidate(n, size - n, frozenset(range(2, size) if n == 1 else [1] * (n < size)), 0, False)
        for n in range(1, size + 1)
    ]
    assert pair_round(field)[0] == (1, size)


def test_those_kept_apart_never_meet():
    simulation = SimulatedTournament("swiss", 6, apart={(1, 4), (5, 2)}).play_out()
    assert not {frozenset(game.seats) for game in simulation.games} & {
        frozenset((1, 4)),
        frozenset((2, 5)),
    }


@pytest.mark.parametrize("size", range(2, 13))
@pytest.mark.parametrize("rounds", [3, 5, 9])
def test_it_plays_the_rounds_that_it_shows(size, rounds):
    for seed in range(5):
        simulation = SimulatedTournament("swiss", size, seed, rounds=rounds)
        shown = {planned_rounds(simulation.state)}
        while simulation.running:
            simulation.finish_some(0.8)
            simulation.step(60)
            shown.add(planned_rounds(simulation.state))
        assert shown == {simulation.state.round} == {min(rounds, size - 1 + size % 2)}
        assert max(Counter(frozenset(game.seats) for game in simulation.games).values()) == 1


def test_withdrawals_that_shorten_it_show_at_once():
    simulation = SimulatedTournament("swiss", 6)
    for number in (4, 5, 6):
        simulation.withdraw(number)
    assert planned_rounds(simulation.state) == 4
    assert simulation.play_out().state.round == 4


def test_those_kept_apart_get_byes_and_the_rest_play_on():
    simulation = SimulatedTournament("swiss", 4, apart={(1, 2), (1, 3)}).play_out()
    assert sorted(sorted(game.seats) for game in simulation.games) == [
        [1, 4],
        [2, 3],
        [2, 4],
        [3, 4],
    ]
    assert {n: line.byes for n, line in simulation.lines().items()} == {1: 2, 2: 1, 3: 1, 4: 0}


def test_a_block_in_the_break_pairs_the_round_again():
    simulation = SimulatedTournament("swiss", 4)
    simulation.lose(3, 4)
    assert sorted(map(sorted, simulation.playing)) == [[1, 2], [3, 4]]
    simulation.apart = {(2, 1)}
    simulation.step(1)
    assert sorted(map(sorted, simulation.playing)) == [[1, 4], [2, 3]]
