from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import networkx as nx
import pytest

from bot.core.tournaments import swiss
from bot.core.tournaments.model import Entrant
from bot.core.tournaments.swiss_pairing import NEIGHBOURS, Candidate, pair_round
from bot.core.tournaments.view import planned_rounds
from tests.core.tournaments.paper import Paper

SIZES = [*range(2, 26), 31, 32, 47, 64, 101, 200]


def can_be_paired(candidates):
    graph = nx.Graph(
        (a.number, b.number) for a, b in combinations(candidates, 2) if b.number not in a.barred
    )
    if len(candidates) % 2:
        graph.add_edges_from((one.number, "bye") for one in candidates if not one.had_bye)
    return 2 * len(nx.max_weight_matching(graph, maxcardinality=True)) >= len(candidates)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("leaving", [0, 0.04])
def test_its_promises_hold(size, leaving):
    rounds = Random(size).choice([3, 5, 7, 9] if size < 100 else [5])
    paper = Paper("swiss", size, size, rounds=rounds).play_out(leaving=leaving)
    contest, lines = paper.contest, paper.lines()

    meetings = Counter(frozenset(game.seats) for game in paper.games)
    assert max(meetings.values()) == 1
    paper.check_nobody_is_paired_after_withdrawing()
    everyone = replace(contest, entrants=tuple(map(Entrant, contest.numbers)))
    for number in range(1, contest.round + 1):
        seated = [n for one in contest.pairings if one.round == number for n in one.seats]
        assert len(seated) == len(set(seated))
        assert set(contest.active) <= set(seated)
        byes = [one.seats[0] for one in contest.pairings if one.round == number and one.is_bye]
        earlier = tuple(one for one in contest.pairings if one.round < number)
        field = swiss.candidates(replace(everyone, pairings=earlier))
        field = [one for one in field if one.number in seated]
        if len(byes) > 1 or any(one.had_bye and one.number in byes for one in field):
            assert not can_be_paired(field)
    assert contest.round <= rounds
    if contest.round < rounds and len(contest.active) > 1:
        assert not can_be_paired(swiss.candidates(contest))

    for number, line in lines.items():
        games = [game for game in paper.games if number in game.seats]
        assert abs(2 * sum(game.seats[0] == number for game in games) - len(games)) <= 2
        scores = [0 if number in game.losers else 2 if game.losers else 1 for game in games]
        assert line.points == sum(scores) + 2 * line.byes
        others = [n for game in games for n in game.seats if n != number]
        assert line.buchholz == sum(lines[n].points for n in others)
    merits = [(line.points, line.buchholz) for line in lines.values()]
    assert merits == sorted(merits, reverse=True)


def test_the_upper_half_meets_the_lower_and_the_last_seed_has_the_bye():
    paper = Paper("swiss", 7)
    assert [one.seats for one in paper.contest.pairings] == [(1, 4), (2, 5), (3, 6), (7,)]


def test_winners_meet_winners():
    paper = Paper("swiss", 8)
    paper.lose(5, 6, 7, 8)
    assert sorted(max(seats) <= 4 for seats in paper.playing) == [False, False, True, True]
    assert sorted(min(seats) >= 5 for seats in paper.playing) == [False, False, True, True]


def test_two_entrants_play_once_and_three_play_all():
    assert Paper("swiss", 2).play_out().contest.round == 1
    assert len(Paper("swiss", 3).play_out().games) == 3


def test_it_looks_beyond_the_neighbours_when_they_have_all_been_met():
    size = 2 * NEIGHBOURS + 6
    field = [
        Candidate(n, size - n, frozenset(range(2, size) if n == 1 else [1] * (n < size)), 0, False)
        for n in range(1, size + 1)
    ]
    assert pair_round(field)[0] == (1, size)


def test_those_kept_apart_never_meet():
    paper = Paper("swiss", 6, apart={(1, 4), (5, 2)}).play_out()
    assert not {frozenset(game.seats) for game in paper.games} & {
        frozenset((1, 4)),
        frozenset((2, 5)),
    }


@pytest.mark.parametrize("size", range(2, 13))
@pytest.mark.parametrize("rounds", [3, 5, 9])
def test_it_plays_the_rounds_that_it_shows(size, rounds):
    for seed in range(5):
        paper = Paper("swiss", size, seed, rounds=rounds)
        shown = {planned_rounds(paper.contest)}
        while paper.running:
            paper.finish_some(0.8)
            paper.step(60)
            shown.add(planned_rounds(paper.contest))
        assert shown == {paper.contest.round} == {min(rounds, size - 1 + size % 2)}
        assert max(Counter(frozenset(game.seats) for game in paper.games).values()) == 1


def test_withdrawals_that_shorten_it_show_at_once():
    paper = Paper("swiss", 6)
    for number in (4, 5, 6):
        paper.withdraw(number)
    assert planned_rounds(paper.contest) == 4
    assert paper.play_out().contest.round == 4


def test_those_kept_apart_get_byes_and_the_rest_play_on():
    paper = Paper("swiss", 4, apart={(1, 2), (1, 3)}).play_out()
    assert sorted(sorted(game.seats) for game in paper.games) == [[1, 4], [2, 3], [2, 4], [3, 4]]
    assert {n: line.byes for n, line in paper.lines().items()} == {1: 2, 2: 1, 3: 1, 4: 0}


def test_a_block_in_the_break_pairs_the_round_again():
    paper = Paper("swiss", 4)
    paper.lose(3, 4)
    assert sorted(map(sorted, paper.playing)) == [[1, 2], [3, 4]]
    paper.apart = {(2, 1)}
    paper.step(1)
    assert sorted(map(sorted, paper.playing)) == [[1, 4], [2, 3]]
