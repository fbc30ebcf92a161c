"""What a game is worth on a week's and a month's board, and who is listed there."""

import shutil
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from bot.core.boards.model import EVERYONE, BoardKey, Period, PeriodScore, PlayedGame, PlayedSeat
from bot.core.boards.scoring import after_game, boards_of
from bot.core.boards.standings import own_standing, period_board
from bot.core.moderation.model import SanctionKind
from bot.core.runtime.clock import DAY
from engine import Rules, Variant
from tests.rig.core import CoreDriver
from tests.rig.decks import deck_of


def game_of(*seats, computer_lost=False):
    """A seat is a word: l has lost, x has left, n never moved, and r and b are the sides."""
    people = tuple(
        PlayedSeat(
            n, "r" if "r" in s else "b" if "b" in s else None, *map(s.count, "lxn"), 0, False
        )
        for n, s in enumerate(seats, 1)
    )
    return PlayedGame(1, 0, None, people, computer_lost)


def points_of(game):
    keys = boards_of(game)
    return keys and [after_game(PeriodScore(0), keys[0], game, s).points for s in game.seats]


async def win(core, winner, loser, games=1, **options):
    for _ in range(games):
        deck = deck_of("6S 7S 8S 9S 10S", "6D 7D 8D 9D 10D", trump="AH")
        table = await core.begin(Rules(Variant.SIMPLE), deck, players=[winner, loser], **options)
        await core.play(table, "2 resign")
    await core.wait()


async def board(core, period=Period.WEEK, group=EVERYONE):
    found = await period_board(core.read, BoardKey.at(core.clock.now(), period, group))
    return [(line.rank, line.player.id, line.score.points) for line in found.items]


@pytest.mark.parametrize(
    ("moment", "week", "month"),
    [
        ("2027-01-03 23:59:59", "2027-01-04", "2027-02-01"),
        ("2027-01-04 00:00:00", "2027-01-11", "2027-02-01"),
        ("2026-12-31 12:00:00", "2027-01-04", "2027-01-01"),
        ("2028-02-01 00:00:00", "2028-02-07", "2028-03-01"),
    ],
)
def test_a_week_ends_with_sunday_and_a_month_with_its_last_day_in_utc(moment, week, month):
    def time(text):
        return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()

    assert [period.end_after(time(moment)) for period in Period] == [time(week), time(month)]


@pytest.mark.parametrize(
    ("seats", "points"),
    [
        (("", "l"), [1, -1]),
        (("", "", "", "l"), [1, 1, 1, -3]),
        (("", ""), [0, 0]),
        (("", "x", "lx"), [1, 0, -1]),
        (("r", "bl", "r", "bl"), [2, -2, 2, -2]),
        (("r", "bl", "rlx", "bl"), [2, -1, 0, -1]),
        (("", "ln"), []),
        (("l",), []),
        (("r", "r"), []),
    ],
)
def test_the_durak_gives_a_point_to_each_person_among_the_opponents(seats, points):
    assert points_of(game_of(*seats)) == points


def test_a_game_that_only_a_computer_lost_counts_for_nobody():
    assert boards_of(game_of("", "", computer_lost=True)) == []
    assert points_of(game_of("r", "bl", "r", computer_lost=True)) == [1, -2, 1]


def test_the_points_of_a_board_add_up_to_nothing_also_at_the_limit():
    random, scores = Random(1), {n: PeriodScore(n) for n in range(1, 5)}
    for _ in range(200):
        seats = [""] * random.randint(2, 4)
        seats[random.choice((0, 0, len(seats) - 1))] = "l"
        game = game_of(*seats)
        for seat in game.seats:
            score = scores[seat.player_id]
            scores[seat.player_id] = after_game(score, boards_of(game)[0], game, seat)
        assert sum(score.points for score in scores.values()) == 0
    assert scores[1].points == -15


async def test_one_lucky_game_is_not_listed_and_equal_points_share_a_place(core):
    ann, bob, cat, dan = await core.people(4)
    await win(core, cat, dan)
    await win(core, ann, bob, 2)
    assert await board(core) == []
    await win(core, bob, ann, 2)
    assert await board(core) == [(1, ann, 0), (1, bob, 0)]


async def test_one_opponent_yields_only_so_much_except_in_a_group(core):
    (ann, bob), group = await core.people(2), await core.group()
    await win(core, ann, bob, 6, group=group)
    await win(core, ann, bob)
    assert await board(core) == [(1, ann, 5), (2, bob, -5)]
    assert await board(core, Period.MONTH) == [(1, ann, 7), (2, bob, -7)]
    assert await board(core, group=group) == [(1, ann, 6), (2, bob, -6)]


async def test_beating_computers_and_absent_people_earns_nothing(core):
    ann, bob = await core.people(2)
    await win(core, ann, bob, computers=[2])
    await core.run_down(await core.running(ann, bob))
    await core.wait()
    assert core.sql("SELECT count(*) FROM results") == [(2,)]
    assert core.sql("SELECT * FROM period_scores") == []


async def test_a_new_week_starts_afresh_and_old_scores_are_deleted(core):
    await core.wait(Period.MONTH.end_after(core.clock.now()) - core.clock.now())
    ann, bob = await core.people(2)
    await win(core, ann, bob, 3)
    await core.wait(7 * DAY)
    assert await board(core) == []
    assert await board(core, Period.MONTH) == [(1, ann, 3), (2, bob, -3)]
    await core.wait(32 * DAY)
    assert core.sql("SELECT * FROM period_scores") == []


async def test_an_unlisted_player_is_off_everyones_board_but_not_off_the_groups(core):
    (ann, bob), group = await core.people(2), await core.group()
    await win(core, ann, bob, 3, group=group)
    await core.do(core.service.sanctions.impose, ann, SanctionKind.UNLISTING, 1)
    assert await board(core) == [(1, bob, -3)]
    assert await board(core, group=group) == [(1, ann, 3), (2, bob, -3)]
    own = await own_standing(core.read, BoardKey.at(core.clock.now(), Period.WEEK), ann)
    assert (own.rank, own.unlisted) == (None, True)


async def test_scores_are_downloaded_and_erased_and_the_opponent_keeps_theirs(core):
    ann, bob = await core.people(2)
    await win(core, ann, bob, 3)
    exported = (await core.service.accounts.export(core.read, bob))["period_scores"]
    assert {(row["period"], row["points"]) for row in exported} == {("week", -3), ("month", -3)}
    await core.running(ann, bob)
    await core.do(core.service.accounts.erase, bob)
    await core.wait()
    assert await board(core) == [(1, ann, 4)]


async def test_linking_counts_both_players_games_under_one_limit(core):
    ann, guest, bob = await core.people(3)
    await win(core, ann, bob, 3)
    await win(core, guest, bob, 3)
    await core.do(core.service.accounts.merge, guest, ann)
    await core.restart()
    await core.wait()
    own = await own_standing(core.read, BoardKey.at(core.clock.now(), Period.WEEK), ann)
    assert (own.score.points, own.score.games, own.score.best_streak) == (5, 6, 6)
    assert await board(core) == [(1, ann, 5), (2, bob, -5)]
    await win(core, ann, bob)
    assert await board(core) == [(1, ann, 5), (2, bob, -5)]


async def test_the_games_that_an_earlier_release_stored_count(tmp_path):
    shutil.copy(
        Path(__file__).parents[1] / "releases/format-7/stored.sqlite", tmp_path / "durak.db"
    )
    async with CoreDriver(tmp_path) as core:
        await core.wait()
        games = "SELECT player_id, count(*), sum(lost) FROM placings GROUP BY 1"
        scores = (
            "SELECT player_id, games, lost FROM period_scores"
            " WHERE period = 'week' AND group_id = ? ORDER BY 1"
        )
        assert len(core.sql(games)) == 4
        assert core.sql(scores, EVERYONE) == core.sql(scores, 1) == core.sql(games)
