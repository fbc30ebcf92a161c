from itertools import pairwise
from random import Random

import pytest

from bot.core.history.games import history_of
from bot.core.notices import Rated
from bot.core.ratings.model import Tally
from bot.core.ratings.service import BATCH
from bot.core.ratings.skill import MOST_FROM_ONE_OPPONENT, Rating, rate
from bot.core.ratings.stats import group_board, leaderboard, stats_of
from bot.core.tables.model import TableKind
from engine import Variant
from engine.ai import Level
from tests.rig.simulated_ratings import farm, simulate


async def test_a_game_is_rated_once_and_only_in_its_variant(core):
    ann, bob = await core.people(2)
    await core.finished(ann, bob)
    for _ in range(2):
        await core.restart()
        await core.wait(1)
    won, lost = await core.rating(ann), await core.rating(bob)
    assert (won.games, lost.games) == (1, 1)
    assert won.points > 1000 > lost.points
    changes = [(notice.player_id, *notice.change) for notice in core.notices(Rated)]
    assert changes == [(ann, 1000, won.points), (bob, 1000, lost.points)]
    assert await core.rating(ann, Variant.TRANSFER) is None


async def test_a_count_that_fails_halfway_is_made_whole_later(core):
    async def fail(tx, notice):
        if notice.player_id == bob:
            raise OSError

    ann, bob = await core.people(2)
    for _ in range(BATCH + 1):
        await core.finished(ann, bob)
    core.service.notices.watch(fail)
    await core.wait(0)
    assert await core.rating(ann) is None
    await core.restart()
    await core.wait(0)
    assert [(await core.rating(player)).games for player in (ann, bob)] == [BATCH + 1] * 2


async def test_stored_gains_bound_what_one_opponent_yields(core):
    ann, bob = await core.people(2)
    for _ in range(15):
        await core.finished(ann, bob)
    await core.wait(0)
    assert (await core.rating(ann)).mu == pytest.approx(Rating().mu + MOST_FROM_ONE_OPPONENT)
    assert (await core.rating(bob)).mu == pytest.approx(Rating().mu - MOST_FROM_ONE_OPPONENT)


async def test_an_established_player_gains_a_quarter_from_an_accounts_first_five_games(core):
    ann, cat, fresh, tried = await core.people(4)
    for player in (ann, cat):
        await core.set_rating(player, 25)
    for loser, games in ((fresh, 4), (tried, 5)):
        for _ in range(games):
            await core.finished(*await core.people(1), loser, variant=Variant.TRANSFER)
    await core.finished(ann, fresh)
    await core.finished(cat, tried)
    await core.wait(0)
    quarter, whole = [(await core.rating(player)).mu - 25 for player in (ann, cat)]
    assert quarter == pytest.approx(whole / 4)
    assert await core.rating(fresh) == await core.rating(tried)


def test_a_newcomer_gains_in_full_from_a_new_account_and_anyone_loses_in_full_to_one():
    for ratings in ({1: Rating(), 2: Rating()}, {1: Rating(), 2: Rating(games=10)}):
        assert rate(ratings, {1: 1, 2: 2}, {}, (1, 2)) == rate(ratings, {1: 1, 2: 2}, {})


async def test_leaving_a_table_of_three_is_rated_as_the_last_place(core):
    players = await core.people(3)
    await core.play(await core.running(*players), "2 resign", "1 resign")
    await core.wait(0)
    first, second, third = [(await core.rating(player)).points for player in players]
    assert third > first > second
    tallies = [(await stats_of(core.read, player)).total for player in players]
    assert [(one.won, one.lost, one.left) for one in tallies] == [(0, 0, 1), (0, 1, 0), (1, 0, 0)]


async def test_a_game_that_began_with_a_computer_is_counted_but_not_rated(core):
    ann, bob = await core.people(2)
    await core.service.stop()
    table_id = await core.table_for(3, ann, bob)
    table = await core.do(core.lobbies.add_computer, table_id, ann, Level.EASY)
    await core.play(table_id, *(f"{table.number_of(player)} resign" for player in (ann, bob)))
    await core.wait(0)
    simple = (await stats_of(core.read, ann)).variants[Variant.SIMPLE]
    assert (simple.rating, simple.people, simple.computers) == (None, Tally(), Tally(1, 1, 0))


@pytest.mark.parametrize("seats", range(2, 7))
def test_equals_are_rated_in_the_order_of_their_places(seats):
    places = dict(enumerate(Random(seats).sample(range(1, seats + 1), seats)))
    after, _ = rate(dict.fromkeys(places, Rating()), places, {})
    skills = [after[player].mu for player in sorted(places, key=places.get)]
    assert skills == sorted(set(skills), reverse=True)
    assert sum(skills) == pytest.approx(seats * Rating().mu)


def points_by_place(start, places):
    after, _ = rate(dict.fromkeys(range(len(places)), start), dict(enumerate(places)), {})
    return [rating.points for rating in after.values()]


def test_a_shared_second_place_earns_more_than_the_fourth():
    first, second, also_second, fourth, fifth = points_by_place(Rating(), [1, 2, 2, 4, 5])
    assert first > second == also_second > fourth > fifth


def test_a_better_place_never_earns_less_and_a_shared_one_earns_between_its_positions():
    random = Random(1)
    for _ in range(500):
        start = Rating(random.uniform(10, 40), random.uniform(0.8, Rating().sigma))
        scores = [random.randrange(5) for _ in range(random.randint(2, 6))]
        places = [1 + sum(other < score for other in scores) for score in scores]
        earned = sorted(zip(places, points_by_place(start, places), strict=True))
        unshared = points_by_place(start, range(1, len(places) + 1))
        for (place, points), (next_place, next_points) in pairwise(earned):
            assert points == next_points if place == next_place else points >= next_points
        for place, points in earned:
            assert unshared[place - 1] >= points >= unshared[place - 2 + places.count(place)]


def test_a_draw_favours_the_weaker_player_only():
    level, _ = rate({1: Rating(), 2: Rating()}, {1: 1, 2: 1}, {})
    assert level[1].mu == level[2].mu == pytest.approx(Rating().mu)
    after, _ = rate({1: Rating(20), 2: Rating(30)}, {1: 1, 2: 1}, {})
    assert 20 < after[1].mu < after[2].mu < 30


@pytest.mark.parametrize("seats", [2, 6])
def test_ratings_put_players_of_known_strength_in_order(seats):
    assert simulate(players=20, games_each=100, seats=seats, seed=1) > 0.85


def test_two_accounts_cannot_farm_without_bound():
    assert farm(1000).points < 1000 + 320 + 334


async def test_stats_and_history_follow_the_games(core):
    ann, bob = await core.people(2)
    assert (await stats_of(core.read, ann)).total == Tally()
    tables = [await core.finished(*pair) for pair in ((ann, bob), (bob, ann), (ann, bob))]
    tables.append(await core.finished(ann, bob, variant=Variant.TRANSFER))
    await core.wait(0)
    stats = await stats_of(core.read, ann)
    assert (stats.total, stats.total.won, stats.streak) == (Tally(4, 1, 0), 3, 2)
    assert [one.games_to_rank for one in stats.variants.values()] == [7, 10, 9]
    pages = [await history_of(core.read, ann, page, size=3) for page in range(2)]
    games = [game for page in pages for game in page.items]
    assert [game.table.id for game in games] == tables[::-1]
    assert [game.placing.lost for game in games] == [False, False, True, False]
    assert games[1].change == (games[2].change.after, (await core.rating(ann)).points)


async def test_the_leaderboard_shares_ranks_across_pages(core):
    players = await core.people(4)
    for player, mu in zip(players, (20, 27, 30, 27), strict=True):
        await core.set_rating(player, mu)
    pages = [await leaderboard(core.read, Variant.SIMPLE, page, size=2) for page in range(2)]
    lines = [(line.rank, players.index(line.player.id)) for page in pages for line in page.items]
    assert lines == [(1, 2), (2, 1), (2, 3), (4, 0)]
    assert (await leaderboard(core.read, Variant.TRANSFER)).items == ()


async def test_the_leaderboard_lists_a_player_once_the_rating_is_no_longer_provisional(core):
    async def standing(player):
        stats = (await stats_of(core.read, player)).variants[Variant.SIMPLE]
        board = await leaderboard(core.read, Variant.SIMPLE)
        return stats.rank, stats.games_to_rank, [line.player.id for line in board.items]

    ann, bob, cat = await core.people(3)
    await core.set_rating(ann, 40, games=9)
    await core.set_rating(cat, 20)
    assert [await standing(player) for player in (ann, cat)] == [(None, 1, [cat]), (1, 0, [cat])]
    await core.finished(ann, bob)
    await core.wait(0)
    assert await standing(ann) == (1, 0, [ann, cat])


async def test_equal_figures_share_a_place_on_a_groups_board_also_across_pages(core):
    ann, bob, cat, dan = await core.people(4)
    group = await core.group()
    for pair in (ann, bob), (ann, cat), (ann, dan), (ann, dan):
        await core.finished(*pair, kind=TableKind.GROUP, group_id=group)
    await core.wait(0)
    pages = [(await group_board(core.read, group, page, size=2)).lines for page in range(2)]
    lines = [(line.rank, line.player.id) for page in pages for line in page.items]
    assert lines == [(1, ann), (2, bob), (2, cat), (4, dan)]


async def test_a_group_has_its_own_board_and_reigning_durak(core):
    ann, bob, cat = await core.people(3)
    group = await core.group()
    for pair in (ann, bob), (ann, bob), (ann, cat), (cat, ann):
        await core.finished(*pair, kind=TableKind.GROUP, group_id=group)
    await core.finished(ann, cat)
    await core.wait(0)
    board = await group_board(core.read, group)
    lines = [(line.player.id, line.games, line.lost) for line in board.lines.items]
    assert lines == [(ann, 4, 1), (cat, 2, 1), (bob, 2, 2)]
    assert [player.id for player in board.duraks] == [ann]
    assert (await group_board(core.read, await core.group())).duraks == ()
