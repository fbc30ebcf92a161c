"""Who is dealt into a tournament's game, and who is not."""

import pytest

from bot.core.tables.model import Seat, TableKind
from bot.core.tournaments.games import DEALS_AT_ONCE
from bot.core.tournaments.model import Stage


async def deal_elsewhere(core, player):
    [rival] = await core.chat_users(1)
    seats, setup = [Seat(player), Seat(rival)], core.lobbies.default_setup
    return await core.do(core.lobbies.deal_to, seats, setup, TableKind.PRIVATE)


async def test_an_arena_waits_until_a_game_elsewhere_is_over(core):
    busy, _ = people = await core.chat_users(2)
    elsewhere = await deal_elsewhere(core, busy)
    key = await core.tournaments.started("arena", people)
    await core.wait(30)
    assert (await core.tournaments.next_step(key, busy)).step == "await-opponent"
    await core.do(core.service.play.leave, elsewhere.id, 2)
    await core.wait(8)
    assert (await core.tournaments.next_step(key, busy)).step == "playing"


async def test_an_arena_pairing_lapses_for_a_game_that_is_dealt_first(core):
    people = await core.chat_users(2 * DEALS_AT_ONCE + 2)
    key = await core.tournaments.opened("arena", people)
    await core.do(core.tournaments.hosting.start, key, people[0])
    state = await core.tournaments.state(key)
    busy, rival = state.player_ids(state.pairings[-1].seats)
    assert (await core.tournaments.next_step(key, busy)).step == "paired"
    await deal_elsewhere(core, busy)
    await core.wait()
    await core.restart()
    assert len((await core.tournaments.state(key)).pairings) == DEALS_AT_ONCE
    for player in (busy, rival):
        next_step = await core.tournaments.next_step(key, player)
        assert (next_step.step, next_step.points) == ("await-opponent", 0)


async def test_a_swiss_deals_its_round_to_someone_who_plays_elsewhere(core):
    busy, _ = people = await core.chat_users(2)
    await deal_elsewhere(core, busy)
    assert (
        await core.tournaments.next_step(await core.tournaments.started("swiss", people), busy)
    ).step == "playing"


@pytest.mark.parametrize("rounds_before", [1, 2])
async def test_back_from_a_pause_before_the_deal_plays_the_round(core, rounds_before):
    people = await core.chat_users(4)
    key = await core.tournaments.started("swiss", people, rounds=3)
    for number in range(1, rounds_before + 1):
        await core.wait(8)
        if number == rounds_before:
            await core.do(core.tournaments.entries.pause, key, people[0])
        await core.tournaments.resign(
            key, *[one.seats[0].player_id for one in (await core.tournaments.view(key)).tables]
        )
    await core.wait(7)
    assert (await core.tournaments.next_step(key, people[0])).step == "paused"
    await core.tournaments.enter(key, people[0])
    await core.restart()
    await core.wait()
    await core.wait(1)
    for player in people:
        next_step = await core.tournaments.next_step(key, player)
        assert (next_step.step, next_step.round) == ("playing", rounds_before + 1)
    assert not any(line.byes for line in (await core.tournaments.view(key)).standings)


async def test_back_from_a_pause_after_the_deal_waits_for_the_next_round(core):
    first, second, *_ = people = await core.chat_users(4)
    key = await core.tournaments.started("swiss", people, rounds=3)
    await core.do(core.tournaments.entries.pause, key, first)
    await core.tournaments.resign(key, first, second)
    await core.wait(8)
    assert (await core.do(core.tournaments.entries.enter, key, first)).step == "await-round"


@pytest.mark.parametrize("comes_back", [True, False])
async def test_a_swiss_that_needs_someone_who_is_paused_waits_out_the_break(core, comes_back):
    first, _, third = people = await core.chat_users(3)
    key = await core.tournaments.started("swiss", people, rounds=3)
    await core.do(core.tournaments.entries.pause, key, third)
    await core.tournaments.resign(key, first)
    await core.wait(7)
    if comes_back:
        await core.tournaments.enter(key, third)
    await core.wait(1)
    assert await core.tournaments.stage(key) is (Stage.RUNNING if comes_back else Stage.FINISHED)
