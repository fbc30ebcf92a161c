from itertools import count

import pytest

from engine import Rules
from engine.ai import Level
from engine.ai.arena import Arena, Standing


def test_each_deal_is_played_from_every_seat():
    arena = Arena(Rules(players=3), [Level.GREEDY] * 3, 0, float)
    games = list(arena.play(4))
    # Equal players make the same game of a deal three times, and each is its durak once.
    assert [len(set(games[first : first + 3])) for first in range(0, 12, 3)] == [1] * 4
    assert len(set(games)) == 4
    lost = sum(game.result.durak is not None for game in games) // 3
    assert [(s.games, s.durak, s.draws) for s in arena.standings] == [(12, lost, 12 - 3 * lost)] * 3


def test_two_scores_add_up_to_one_and_think_times_come_from_the_clock():
    arena = Arena(Rules(), [Level.EASY, Level.GREEDY], 0, count(step=2).__next__)
    moves = sum(len([e for e in game.history if hasattr(e, "move")]) for game in arena.play(20))
    easy, greedy = arena.standings
    assert easy.score + greedy.score == pytest.approx(1)
    assert easy.score == pytest.approx(1 - (easy.durak + easy.draws / 2) / 40)
    assert (easy.moves + greedy.moves, easy.seconds, easy.slowest) == (moves, 2 * easy.moves, 2)


@pytest.mark.parametrize(
    ("deals", "interval"),
    [
        # Wilson's interval for 100 of 100, and for 75 of 100.
        ([1] * 50, (0.963, 1)),
        ([1, 0.5] * 25, (0.657, 0.825)),
        # When the cards decide both games of a deal, 100 games say as much as 49.
        ([1, 0] * 25, (0.365, 0.635)),
    ],
)
def test_the_interval(deals, interval):
    assert Standing(Level.EASY, deals, games=100).interval == pytest.approx(interval, abs=0.001)
