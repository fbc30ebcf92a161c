"""Who is dealt into a tournament's game, and who is not."""

import pytest

from bot.core.tables.model import Seat, TableKind
from bot.core.tournaments.games import DEALS_AT_ONCE
from bot.core.tournaments.model import Stage


async def deal_elsewhere(hall, player):
    [rival] = await hall.chatters(1)
    seats, setup = [Seat(player), Seat(rival)], hall.lobbies.default_setup
    return await hall.do(hall.lobbies.deal_to, seats, setup, TableKind.PRIVATE)


async def test_an_arena_waits_until_a_game_elsewhere_is_over(hall):
    busy, _ = people = await hall.chatters(2)
    elsewhere = await deal_elsewhere(hall, busy)
    key = await hall.started("arena", people)
    await hall.wait(30)
    assert (await hall.next(key, busy)).step == "await-opponent"
    await hall.do(hall.service.play.leave, elsewhere.id, 2)
    await hall.wait(8)
    assert (await hall.next(key, busy)).step == "playing"


async def test_an_arena_pairing_lapses_for_a_game_that_is_dealt_first(hall):
    people = await hall.chatters(2 * DEALS_AT_ONCE + 2)
    key = await hall.opened("arena", people)
    await hall.do(hall.hosting.start, key, people[0])
    contest = await hall.contest(key)
    busy, rival = contest.player_ids(contest.pairings[-1].seats)
    assert (await hall.next(key, busy)).step == "paired"
    await deal_elsewhere(hall, busy)
    await hall.wait()
    await hall.restart()
    assert len((await hall.contest(key)).pairings) == DEALS_AT_ONCE
    for player in (busy, rival):
        prospect = await hall.next(key, player)
        assert (prospect.step, prospect.points) == ("await-opponent", 0)


async def test_a_swiss_deals_its_round_to_someone_who_plays_elsewhere(hall):
    busy, _ = people = await hall.chatters(2)
    await deal_elsewhere(hall, busy)
    assert (await hall.next(await hall.started("swiss", people), busy)).step == "playing"


@pytest.mark.parametrize("rounds_before", [1, 2])
async def test_back_from_a_pause_before_the_deal_plays_the_round(hall, rounds_before):
    people = await hall.chatters(4)
    key = await hall.started("swiss", people, rounds=3)
    for number in range(1, rounds_before + 1):
        await hall.wait(8)
        if number == rounds_before:
            await hall.do(hall.entries.pause, key, people[0])
        await hall.resign(key, *[one.seats[0].player_id for one in (await hall.seen(key)).tables])
    await hall.wait(7)
    assert (await hall.next(key, people[0])).step == "paused"
    await hall.enter(key, people[0])
    await hall.restart()
    await hall.wait()
    await hall.wait(1)
    for player in people:
        prospect = await hall.next(key, player)
        assert (prospect.step, prospect.round) == ("playing", rounds_before + 1)
    assert not any(line.byes for line in (await hall.seen(key)).standings)


async def test_back_from_a_pause_after_the_deal_waits_for_the_next_round(hall):
    first, second, *_ = people = await hall.chatters(4)
    key = await hall.started("swiss", people, rounds=3)
    await hall.do(hall.entries.pause, key, first)
    await hall.resign(key, first, second)
    await hall.wait(8)
    assert (await hall.do(hall.entries.enter, key, first)).step == "await-round"


@pytest.mark.parametrize("comes_back", [True, False])
async def test_a_swiss_that_needs_someone_who_is_paused_waits_out_the_break(hall, comes_back):
    first, _, third = people = await hall.chatters(3)
    key = await hall.started("swiss", people, rounds=3)
    await hall.do(hall.entries.pause, key, third)
    await hall.resign(key, first)
    await hall.wait(7)
    if comes_back:
        await hall.enter(key, third)
    await hall.wait(1)
    assert await hall.stage(key) is (Stage.RUNNING if comes_back else Stage.FINISHED)
