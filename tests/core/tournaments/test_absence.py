"""Nobody who stays away, withdraws or cannot be reached holds up a round."""

import pytest

from bot.core.play.model import Cause
from bot.core.tournaments.absence import ARRIVAL_SECONDS, UNDELIVERED_SECONDS
from bot.core.tournaments.model import Stage
from engine import timeout_move, view_of


async def only_table(core, key):
    [table] = (await core.tournaments.view(key)).tables
    return table


async def time_out(core, table_id):
    await core.deliver(table_id)
    await core.wait(60)


async def move(core, table_id, seat):
    state = (await core.game(table_id)).state
    await core.play(table_id, f"{seat} {timeout_move(view_of(state, seat))}")


@pytest.mark.parametrize(
    ("kind", "step"), [("arena", "paused"), ("swiss", "paused"), ("knockout", "withdrawn")]
)
async def test_a_no_show_forfeits_at_the_first_time_out(core, kind, step):
    key = await core.tournaments.started(kind, await core.chat_users(4))
    table = (await core.tournaments.view(key)).tables[0]
    away, there = await core.players(table.id)
    await time_out(core, table.id)
    gone = await core.tournaments.next_step(key, away)
    assert (gone.step, gone.absent) == (step, True)
    assert core.tournaments.told(away)[-1] == ("next", step)
    assert (await core.tournaments.next_step(key, there)).points > 0


async def test_a_no_show_loses_a_whole_match_and_a_resignation_one_game(core):
    first, second = people = await core.chat_users(2)
    key = await core.tournaments.started("knockout", people, games=3)
    await core.tournaments.resign(key, first)
    await core.wait(8)
    await time_out(core, (await only_table(core, key)).id)
    view = await core.tournaments.view(key)
    assert [line.player_id for line in view.podium] == [first]
    assert view.bracket[0][0].forfeit
    assert core.tournaments.told(second)[-1] == ("finished", "finished")


async def test_someone_who_has_moved_has_three_time_outs_and_is_then_paused(core):
    key = await core.tournaments.started("arena", await core.chat_users(2))
    table = await only_table(core, key)
    await move(core, table.id, 1)
    time_outs = 0
    while (await core.table(table.id)).is_live:
        if (await core.game(table.id)).state.to_move == (2,):
            await move(core, table.id, 2)
        else:
            await time_out(core, table.id)
            time_outs += 1
    assert time_outs == 3
    assert (await core.tournaments.next_step(key, table.seats[0].player_id)).step == "paused"


@pytest.mark.parametrize("on_web", [False, True])
async def test_no_clock_runs_while_the_hand_is_on_its_way(core, on_web):
    people = await (core.people(2) if on_web else core.chat_users(2))
    key = await core.tournaments.started("knockout", people)
    table = await only_table(core, key)
    if on_web:
        core.service.presence.arrive(people[0], table.id)
    await core.wait(UNDELIVERED_SECONDS - 1)
    assert await core.table(table.id) == table
    await core.wait(1)
    assert (await core.table(table.id)).seats[0].deadline == core.clock.now() + 60


async def test_a_guest_has_time_to_arrive_also_after_a_restart(core):
    key = await core.tournaments.started("knockout", await core.people(2))
    await core.restart(downtime=300)
    await core.wait()
    await core.wait(ARRIVAL_SECONDS - 1)
    assert (await only_table(core, key)).seats[0].deadline is None
    await core.wait(1)
    assert (await only_table(core, key)).seats[0].deadline == core.clock.now() + 60


@pytest.mark.parametrize("kind", ["arena", "swiss", "knockout"])
async def test_it_ends_even_if_everybody_vanishes(core, kind):
    options = {"minutes": 15} if kind == "arena" else {}
    key = await core.tournaments.started(kind, await core.people(7), clock=30, **options)
    for _ in range(60):
        await core.wait(ARRIVAL_SECONDS)
    assert await core.tournaments.stage(key) is Stage.FINISHED
    assert await core.read.tables.live_ids() == []


async def test_withdrawing_loses_the_game_in_hand_and_the_round_goes_on(core):
    first, second, third, fourth = people = await core.chat_users(4)
    key = await core.tournaments.started("swiss", people)
    await core.tournaments.resign(key, fourth)
    await core.do(core.tournaments.entries.withdraw, key, first)
    await core.wait()
    assert (await core.tournaments.next_step(key, third)).opponents == (second,)
    await core.do(core.tournaments.entries.withdraw, key, second)
    assert (await core.tournaments.next_step(key, third)).points == 4
    await core.wait()
    await core.wait(8)
    await core.tournaments.play_to_the_end(key)
    assert core.tournaments.told(first) == [("dealt", "playing")]


async def test_at_a_larger_table_the_leaver_drops_and_the_durak_stays(core):
    first, second, third = people = await core.chat_users(3)
    key = await core.tournaments.started("knockout", people, seats=3)
    await core.do(core.tournaments.entries.withdraw, key, second)
    table = await only_table(core, key)
    assert table.seat_of(second).left_at is not None
    await core.service.stop()
    while (state := (await core.game(table.id)).state).result is None:
        async with core.store.transaction() as tx:
            seat, version = state.to_move[0], (await tx.tables.get(table.id)).version
            chosen = timeout_move(view_of(state, seat))
            await core.service.play.move(tx, table.id, seat, chosen, version, Cause.COMPUTER)
    await core.wait()
    assert (await core.tournaments.next_step(key, first)).opponents == (third,)
