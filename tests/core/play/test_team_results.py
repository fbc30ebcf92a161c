"""The one outcome of a team game, epaulettes, and the figures that are made of them."""

from dataclasses import replace
from random import Random

import pytest

from bot.core.history.games import steps_of
from bot.core.play.model import Cause
from bot.core.play.results import Unrated
from bot.core.ratings.model import TEAMS, Tally
from bot.core.ratings.skill import MOST_FROM_ONE_OPPONENT, PROVISIONAL_GAMES, Rating, rate_sides
from bot.core.ratings.stats import group_board, leaderboard, stats_of
from bot.core.tables.model import Side, Status
from engine import Rules, Variant
from tests.rig.teams import TWO_A_SIDE, begin, play_on

DUEL = Rules(Variant.THROW_IN, 2, 24)


@pytest.fixture(autouse=True)
async def without_stand_ins(core):
    await core.service.stop()


async def played(core, rules=TWO_A_SIDE, *, leavers=(), **options):
    """The result, once it has been counted. The leavers go before the first move."""
    table_id, lines = await begin(core, rules, **options)
    for seat in leavers:
        await core.play(table_id, f"{seat} resign")
    await play_on(core, table_id, lines)
    await core.wait()
    return await core.read.results.get(table_id)


def places(result):
    return [(placing.place, placing.lost) for placing in result.placings]


async def rose(core, result):
    changes = [
        await core.online.ratings.change(result.table_id, p.player_id) for p in result.placings
    ]
    return [change.after > change.before for change in changes]


async def test_a_whole_side_loses_also_a_partner_who_went_out_first(core):
    result = await played(core, durak=2, out_early=4)
    assert (result.durak, result.losers, result.losing_side) == (2, (2, 4), Side.BLUE)
    assert places(result) == [(1, False), (3, True), (1, False), (3, True)]
    assert await rose(core, result) == [True, False, True, False]


async def test_a_team_game_moves_the_team_rating_alone_and_has_its_own_board(core):
    first, *_ = people = await core.people(4)
    async with core.store.transaction() as tx:
        await tx.online.ratings.save(first, TEAMS, Rating(games=PROVISIONAL_GAMES - 1))
    await played(core, durak=2, players=people)
    stats = await stats_of(core.read, first)
    assert [(one.rating, one.people) for one in stats.variants.values()] == [(None, Tally())] * 3
    assert (stats.teams.rank, stats.teams.people.won, stats.total.games) == (1, 1, 1)
    assert [line.player.id for line in (await leaderboard(core.read, TEAMS)).items] == [first]


async def test_a_leaver_has_lost_though_the_stand_in_wins_for_the_side(core):
    result = await played(core, durak=2, leavers=[1])
    assert (result.durak, result.losers) == (2, (2, 4))
    assert places(result) == [(4, True), (2, True), (1, False), (2, True)]
    assert await rose(core, result) == [False, False, True, False]
    assert (await core.view(result.table_id)).view.losers == (2, 4)
    assert (await stats_of(core.read, result.placings[0].player_id)).total == Tally(1, lost=1)


async def test_a_draw_holds_for_those_who_stayed(core):
    group = await core.group()
    result = await played(core, durak=None, leavers=[1], group=group)
    assert (result.durak, result.losers) == (None, ())
    totals = [(await stats_of(core.read, p.player_id)).total for p in result.placings]
    assert totals == [Tally(1, lost=1), *[Tally(1, drawn=1)] * 3]
    board = await group_board(core.read, group)
    assert (board.duraks, board.pairs) == ((), ())


async def test_the_last_person_to_leave_a_side_resigns_for_it(core):
    table_id, _ = await begin(core, durak=2)
    assert (await core.play(table_id, "2 resign", "1 resign")).status is Status.PLAYING
    assert (await core.play(table_id, "3 resign")).status is Status.FINISHED
    result = await core.read.results.get(table_id)
    assert (result.losers, await core.moves(table_id)) == ((1, 3), ["3 resign"])
    assert places(result) == [(3, True), (4, True), (2, True), (1, False)]


async def test_a_stand_in_plays_on_for_a_partner_who_is_out_until_two_seats_are_left(core):
    table_id, lines = await begin(core, durak=2, out_early=4)
    await play_on(core, table_id, lines, until=lambda state: state.out)
    assert (await core.play(table_id, "2 resign")).status is Status.PLAYING

    table_id, lines = await begin(core, durak=2, out_early=4)
    await play_on(core, table_id, lines, until=lambda state: len(state.out) == 2)
    assert (await core.play(table_id, "2 resign")).status is Status.FINISHED
    assert (await core.read.results.get(table_id)).losers == (2, 4)


async def test_computers_play_on_for_a_person_but_not_among_themselves(core):
    table_id, _ = await begin(core, durak=2, computers=(3, 4))
    assert (await core.play(table_id, "1 resign")).status is Status.PLAYING
    assert (await core.play(table_id, "2 resign")).status is Status.FINISHED
    assert (await core.view(table_id)).unrated is Unrated.COMPUTER


async def test_a_side_is_not_rated_for_a_loss_with_a_partner_who_never_moved(core):
    table_id, _ = await begin(core, durak=2)
    [absent] = (await core.game(table_id)).state.to_move
    await core.deliver(table_id)
    await core.wait(60)
    partner = (absent + 1) % 4 + 1
    await core.do(core.service.play.leave, table_id, absent, Cause.TIMEOUT)
    await core.play(table_id, f"{partner} resign")
    await core.wait()
    assert (await core.view(table_id)).unrated is Unrated.NO_MOVE
    assert [await core.rating(one, TEAMS) for one in await core.players(table_id)] == [None] * 4


def test_a_side_gains_more_from_stronger_rivals_and_only_so_much_from_each():
    even, sides = dict.fromkeys(range(4), Rating()), [(0, 1), (2, 3)]
    usual, _ = rate_sides(even, sides, {2, 3}, {})
    upset, _ = rate_sides(even | {2: Rating(mu=40)}, sides, {2, 3}, {})
    assert upset[0].mu > usual[0].mu == usual[1].mu > Rating().mu
    ratings, gains = even, {}
    for _ in range(100):
        ratings, gains = rate_sides({**ratings, 2: Rating(), 3: Rating()}, sides, {2, 3}, gains)
    assert ratings[0].mu - Rating().mu == pytest.approx(2 * MOST_FROM_ONE_OPPONENT)
    assert (0, 1) not in gains


def test_a_win_earns_more_than_a_draw_and_leaving_costs_what_losing_does():
    random, sides = Random(1), [(0, 1, 2), (3, 4, 5)]
    for _ in range(30):
        ratings = {n: Rating(random.uniform(10, 40), random.uniform(2, 8)) for n in range(6)}
        won, drawn, lost, left = (
            rate_sides(ratings, sides, losers, {})[0]
            for losers in ({3, 4, 5}, set(), {0, 1, 2}, {0, 3, 4, 5})
        )
        assert won[0].mu > drawn[0].mu > lost[0].mu
        assert (left[0], left[1]) == (lost[0], won[1])


async def test_a_group_s_board_has_its_best_pairs_and_the_whole_losing_side(core):
    ann, bob, cat, dan = await core.people(4)
    group = await core.group()
    for order in (
        [ann, cat, bob, dan],
        [bob, dan, ann, cat],
        [cat, ann, dan, bob],
        [ann, bob, cat, dan],
    ):
        table_id, _ = await begin(core, durak=2, players=order, group=group)
        await core.play(table_id, "2 resign", "4 resign")
    await core.wait()

    async def pairs():
        found = (await group_board(core.read, group)).pairs
        return [(one.rank, *(p.id for p in one.players), one.won, one.games) for one in found]

    assert await pairs() == [(1, ann, cat, 1, 1), (2, ann, bob, 2, 3), (3, cat, dan, 1, 3)]
    assert [one.id for one in (await group_board(core.read, group)).duraks] == [bob, dan]
    await core.do(core.service.accounts.erase, cat)
    assert await pairs() == [(1, ann, bob, 2, 3)]


async def test_epaulettes_are_the_durak_s_in_the_result_the_profile_and_the_group(core):
    people, group = await core.people(4), await core.group()
    result = await played(core, durak=2, epaulettes=2, players=people, group=group)
    await played(core, DUEL, durak=2, epaulettes=1, players=people[:2])
    assert [placing.epaulettes for placing in result.placings] == [0, 2, 0, 0]
    assert [(await stats_of(core.read, one)).total.epaulettes for one in people] == [0, 3, 0, 0]
    lines = (await group_board(core.read, group)).lines.items
    assert {line.player.id: line.epaulettes for line in lines if line.epaulettes} == {people[1]: 2}


@pytest.mark.parametrize(
    ("rules", "leaver", "kept"),
    [(TWO_A_SIDE, 2, 0), (TWO_A_SIDE, 4, 1), (replace(DUEL, players=4), 1, 0)],
)
async def test_epaulettes_count_only_for_a_durak_who_stayed(core, rules, leaver, kept):
    # Alone, the stand-in has to be out in time, or the game would end before its last bout.
    out_early = None if rules.has_teams else leaver
    table_id, lines = await begin(core, rules, durak=2, epaulettes=1, out_early=out_early)
    await core.play(table_id, f"{leaver} resign")
    await play_on(core, table_id, lines)
    assert (await core.game(table_id)).state.result.epaulettes == 1
    assert (await core.read.results.get(table_id)).epaulettes == kept
    assert (await core.view(table_id)).view.epaulettes == kept
    *_, last = await steps_of(core.read, table_id, (await core.players(table_id))[0])
    assert last.epaulettes == kept


async def test_team_figures_are_downloaded_linked_and_erased_with_the_player(core):
    _, guest, *_ = people = await core.people(4)
    [account], group, accounts = await core.people(1), await core.group(), core.service.accounts
    result = await played(core, durak=2, epaulettes=2, players=people, group=group)
    async with core.store.transaction() as tx:
        await tx.online.ratings.save(account, TEAMS, Rating())
    [lost] = (await core.do(accounts.merge_losses, guest, account)).ratings
    assert (lost.variant, lost.guests) == (TEAMS, False)
    await core.do(accounts.merge, guest, account)
    data = await accounts.export(core.read, account)
    assert data["sides"] == [{"table_id": result.table_id, "side": "blue"}]
    assert data["epaulettes"] == [{"table_id": result.table_id, "epaulettes": 2}]
    assert [(one["variant"], one["games"]) for one in data["ratings"]] == [("teams", 1)]
    assert await core.online.group_scores.epaulettes(group, account) == 2
    await core.do(accounts.erase, account)
    assert await core.rating(account, TEAMS) is None
    assert [one.epaulettes for one in (await group_board(core.read, group)).lines.items] == [0] * 3
