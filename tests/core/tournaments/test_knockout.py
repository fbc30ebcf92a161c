import pytest

from bot.core.tournaments import knockout
from tests.core.tournaments.paper import Paper

SHAPES = [{"games": 1}, {"games": 3}, {"seats": 3}, {"seats": 4}, {"seats": 5}]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("leaving", [0, 0.03])
def test_its_promises_hold(shape, leaving):
    for size in [*range(2, 20), 31, 32, 33, 65, 127, 200]:
        paper = Paper("knockout", size, size, **shape)
        foreseen = knockout.rounds_in_all(paper.contest)
        contest = paper.play_out(draws=0.3, leaving=leaving).contest
        still_in = set(contest.numbers)
        for matches in knockout.rounds(contest):
            seated = [number for match in matches for number in match.entrants]
            assert len(seated) == len(set(seated))
            assert still_in - set(paper.withdrawn) <= set(seated) <= still_in
            for match in matches:
                assert len(match.entrants) <= contest.plan.seats
                assert len(match.games) <= contest.plan.games + knockout.REPLAYS
                if not match.games[-1].forfeit:
                    assert len(match.through) == max(1, len(match.entrants) - 1)
            still_in = {number for match in matches for number in match.through}
        champions = [line.number for line in paper.lines().values() if line.place == 1]
        assert champions == sorted(still_in - set(paper.withdrawn))
        assert len(champions) <= 1
        paper.check_nobody_is_paired_after_withdrawing()
        if not leaving:
            assert contest.round == foreseen
            assert [line.place for line in paper.lines().values()][:2] == [1, 2]


def test_byes_go_to_the_best_seeds_and_favourites_meet_as_late_as_can_be():
    for size in range(2, 201):
        paper = Paper("knockout", size)
        byes = sorted(one.seats[0] for one in paper.contest.pairings if one.is_bye)
        assert byes == list(range(1, 2 ** (size - 1).bit_length() - size + 1))
        while paper.running and (size < 40 or size == 200):
            paper.lose(*map(max, paper.playing))
        if not paper.running:
            for matches in knockout.rounds(paper.contest):
                through = sorted(match.through[0] for match in matches)
                assert through == list(range(1, len(matches) + 1))


def test_a_match_of_three_ends_at_two_wins_and_seat_one_alternates():
    paper = Paper("knockout", 2, games=3)
    paper.lose(1)
    paper.draw(1)
    paper.lose(1)
    assert [game.seats for game in paper.games] == [(1, 2), (2, 1), (1, 2)]
    assert [entrant.trophy for entrant in paper.contest.entrants] == [None, 1]


@pytest.mark.parametrize(("lost_first", "winner"), [((), 1), ((1,), 2)])
def test_after_the_last_replay_the_score_decides_or_else_the_seed(lost_first, winner):
    paper = Paper("knockout", 2, games=3)
    paper.lose(*lost_first)
    for _ in range(knockout.REPLAYS + 1):
        assert paper.running
        paper.draw(1)
    assert not paper.running
    assert paper.lines()[winner].place == 1


def test_withdrawing_between_games_loses_the_whole_match():
    paper = Paper("knockout", 4, games=3)
    paper.lose(4)
    paper.withdraw(1)
    paper.step()
    assert knockout.rounds(paper.contest)[0][0].through == (4,)


def test_both_losers_of_the_semi_finals_are_third():
    paper = Paper("knockout", 8)
    while paper.running:
        paper.lose(*map(max, paper.playing))
    assert [entrant.trophy for entrant in paper.contest.entrants] == [1, 2, 3, 3, *[None] * 4]


def test_larger_tables_are_filled_evenly():
    paper = Paper("knockout", 7, seats=3)
    assert paper.playing == [(1, 6, 7), (2, 5), (3, 4)]
