"""Nobody who stays away, withdraws or cannot be reached holds up a round."""

import pytest

from bot.core.play.model import Cause
from bot.core.tournaments.absence import ARRIVAL_SECONDS, UNDELIVERED_SECONDS
from bot.core.tournaments.model import Stage
from engine import timeout_move, view_of


async def only_table(hall, key):
    [table] = (await hall.seen(key)).tables
    return table


async def time_out(hall, table_id):
    await hall.deliver(table_id)
    await hall.wait(60)


async def move(hall, table_id, seat):
    state = (await hall.game(table_id)).state
    await hall.play(table_id, f"{seat} {timeout_move(view_of(state, seat))}")


@pytest.mark.parametrize(
    ("kind", "step"), [("arena", "paused"), ("swiss", "paused"), ("knockout", "withdrawn")]
)
async def test_a_no_show_forfeits_at_the_first_time_out(hall, kind, step):
    key = await hall.started(kind, await hall.chatters(4))
    table = (await hall.seen(key)).tables[0]
    away, there = await hall.players(table.id)
    await time_out(hall, table.id)
    gone = await hall.next(key, away)
    assert (gone.step, gone.absent) == (step, True)
    assert hall.told(away)[-1] == ("next", step)
    assert (await hall.next(key, there)).points > 0


async def test_a_no_show_loses_a_whole_match_and_a_resignation_one_game(hall):
    first, second = people = await hall.chatters(2)
    key = await hall.started("knockout", people, games=3)
    await hall.resign(key, first)
    await hall.wait(8)
    await time_out(hall, (await only_table(hall, key)).id)
    sight = await hall.seen(key)
    assert [line.player_id for line in sight.podium] == [first]
    assert sight.bracket[0][0].forfeit
    assert hall.told(second)[-1] == ("finished", "finished")


async def test_someone_who_has_moved_has_three_time_outs_and_is_then_paused(hall):
    key = await hall.started("arena", await hall.chatters(2))
    table = await only_table(hall, key)
    await move(hall, table.id, 1)
    time_outs = 0
    while (await hall.table(table.id)).is_live:
        if (await hall.game(table.id)).state.to_move == (2,):
            await move(hall, table.id, 2)
        else:
            await time_out(hall, table.id)
            time_outs += 1
    assert time_outs == 3
    assert (await hall.next(key, table.seats[0].player_id)).step == "paused"


@pytest.mark.parametrize("on_web", [False, True])
async def test_no_clock_runs_while_the_hand_is_on_its_way(hall, on_web):
    people = await (hall.people(2) if on_web else hall.chatters(2))
    key = await hall.started("knockout", people)
    table = await only_table(hall, key)
    if on_web:
        hall.service.presence.arrive(people[0], table.id)
    await hall.wait(UNDELIVERED_SECONDS - 1)
    assert await hall.table(table.id) == table
    await hall.wait(1)
    assert (await hall.table(table.id)).seats[0].deadline == hall.clock.now() + 60


async def test_a_guest_has_time_to_arrive_also_after_a_restart(hall):
    key = await hall.started("knockout", await hall.people(2))
    await hall.restart(downtime=300)
    await hall.wait()
    await hall.wait(ARRIVAL_SECONDS - 1)
    assert (await only_table(hall, key)).seats[0].deadline is None
    await hall.wait(1)
    assert (await only_table(hall, key)).seats[0].deadline == hall.clock.now() + 60


@pytest.mark.parametrize("kind", ["arena", "swiss", "knockout"])
async def test_it_ends_even_if_everybody_vanishes(hall, kind):
    options = {"minutes": 15} if kind == "arena" else {}
    key = await hall.started(kind, await hall.people(7), clock=30, **options)
    for _ in range(60):
        await hall.wait(ARRIVAL_SECONDS)
    assert await hall.stage(key) is Stage.FINISHED
    assert await hall.read.tables.live_ids() == []


async def test_withdrawing_loses_the_game_in_hand_and_the_round_goes_on(hall):
    first, second, third, fourth = people = await hall.chatters(4)
    key = await hall.started("swiss", people)
    await hall.resign(key, fourth)
    await hall.do(hall.entries.withdraw, key, first)
    await hall.wait()
    assert (await hall.next(key, third)).opponents == (second,)
    await hall.do(hall.entries.withdraw, key, second)
    assert (await hall.next(key, third)).points == 4
    await hall.wait()
    await hall.wait(8)
    await hall.play_to_the_end(key)
    assert hall.told(first) == [("dealt", "playing")]


async def test_at_a_larger_table_the_leaver_drops_and_the_durak_stays(hall):
    first, second, third = people = await hall.chatters(3)
    key = await hall.started("knockout", people, seats=3)
    await hall.do(hall.entries.withdraw, key, second)
    table = await only_table(hall, key)
    assert table.seat_of(second).left_at is not None
    await hall.service.stop()
    while (state := (await hall.game(table.id)).state).result is None:
        async with hall.store.transaction() as tx:
            seat, version = state.to_move[0], (await tx.tables.get(table.id)).version
            chosen = timeout_move(view_of(state, seat))
            await hall.service.play.move(tx, table.id, seat, chosen, version, Cause.COMPUTER)
    await hall.wait()
    assert (await hall.next(key, first)).opponents == (third,)
