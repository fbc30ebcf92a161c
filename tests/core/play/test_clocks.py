import asyncio

import pytest

from bot.core.play.model import Cause
from bot.core.runtime.clock import DAY, HOUR
from bot.core.tables.model import GAME_IDLE_SECONDS, LOBBY_IDLE_SECONDS, Status
from tests.rig.decks import THREE, THROWERS, TWO
from tests.rig.driver import eventually


async def time_out(core, table_id, seconds=60):
    await core.deliver(table_id)
    await core.wait(seconds)


async def test_a_clock_starts_only_when_the_turn_has_been_delivered(core):
    table_id = await core.deal(*TWO)
    await core.wait(HOUR)
    await time_out(core, table_id, 59)
    assert await core.moves(table_id) == []
    await core.wait(1)
    assert await core.moves(table_id) == ["1 lead 6S"]
    assert (await core.game(table_id)).causes == (Cause.TIMEOUT,)


async def test_delivering_a_turn_again_gives_no_more_time(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S")
    await time_out(core, table_id, 30)
    await time_out(core, table_id, 30)
    assert await core.moves(table_id) == ["1 lead 6S", "2 take"]


async def test_a_late_delivery_of_an_earlier_turn_starts_no_clock(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S", "2 take")
    await core.service.clocks.start(table_id, 1, 0)
    assert (await core.table(table_id)).seats[0].deadline is None


@pytest.mark.parametrize(("seconds", "left"), [(300, 75), (60, 15), (30, 10), (2, 1)])
async def test_there_is_one_reminder_before_the_clock_runs_out(core, seconds, left):
    table_id = await core.deal(*TWO, turn_seconds=seconds)
    await core.deliver(table_id)
    deadline, reminders = core.clock.now() + seconds, []

    async def watch(tx, change):
        if change.after.seats[0].reminded:
            reminders.append(deadline - core.clock.now())

    core.service.changes.watch(watch)
    for _ in range(seconds):
        await core.wait(1)
    assert reminders == [left]


async def test_the_third_time_out_in_a_row_resigns_a_game_of_two(core):
    table_id = await core.deal(*TWO)
    for card in ("6S", "6C", "8D"):
        await core.play(table_id, f"1 lead {card}")
        await time_out(core, table_id)
    assert (await core.moves(table_id))[1::2] == ["2 take", "2 take", "2 resign"]


async def test_a_move_of_ones_own_starts_the_count_again(core):
    table_id = await core.deal(*TWO)
    for card in ("6S", "6C", "8D", "9S", "KD"):
        await core.play(table_id, f"1 lead {card}")
        await (core.play(table_id, "2 take") if card == "8D" else time_out(core, table_id))
    table = await core.table(table_id)
    assert (table.status, table.seats[1].timeouts) == (Status.PLAYING, 2)


async def test_a_thrower_has_a_shorter_clock_and_running_out_is_only_a_pass(core):
    table_id = await core.deal(*THROWERS, variant="throw-in")
    await core.play(table_id, "1 lead 6S", "2 beat 6S/7S")
    async with core.store.transaction() as tx:
        await tx.tables.save((await tx.tables.get(table_id)).with_seat(1, timeouts=2))
    await time_out(core, table_id, 20)
    assert (await core.moves(table_id))[2] == "1 pass"
    seat = (await core.table(table_id)).seats[0]
    assert (seat.timeouts, seat.left_at) == (2, None)


async def test_a_game_in_which_nobody_moves_ends(core):
    table_id = await core.deal(*THREE)

    async def is_over():
        await time_out(core, table_id)
        return not (await core.table(table_id)).is_live

    await eventually(is_over)
    assert (await core.table(table_id)).status is Status.FINISHED


async def test_downtime_costs_nobody_their_clock(core):
    table_id = await core.deal(*TWO)
    await time_out(core, table_id, 59)
    await core.restart(downtime=HOUR)
    await core.wait(0)
    await time_out(core, table_id, 59)
    assert await core.moves(table_id) == []
    await core.wait(1)
    assert await core.moves(table_id) == ["1 lead 6S"]


async def test_nothing_expires_right_after_a_long_downtime(core):
    tables = [(await core.lobby(1))[0], await core.deal(*TWO)]
    await core.restart(downtime=30 * DAY)
    await core.wait(0)
    await core.wait(599)
    assert sorted(await core.read.tables.live_ids()) == tables
    await core.wait(1)
    assert await core.read.tables.live_ids() == []


async def test_no_clock_runs_while_the_players_cannot_be_heard(core):
    table_id = await core.deal(*TWO)
    await core.deliver(table_id)
    core.service.scheduler.hearing(False)
    await core.wait(HOUR)
    core.service.scheduler.hearing(True)
    await core.wait(0)
    await time_out(core, table_id, 59)
    assert await core.moves(table_id) == []


async def test_a_lobby_expires_when_it_has_been_idle(core):
    table_id, _ = await core.lobby(1)
    await core.wait(LOBBY_IDLE_SECONDS - 1)
    await core.do(core.lobbies.join, table_id, *await core.people(1))
    await core.wait(LOBBY_IDLE_SECONDS - 1)
    assert (await core.table(table_id)).status is Status.LOBBY
    await core.wait(1)
    assert (await core.table(table_id)).status is Status.EXPIRED


async def test_a_game_without_a_clock_waits_a_day_and_then_expires(core):
    table_id = await core.deal(*TWO, turn_seconds=0)
    await time_out(core, table_id, GAME_IDLE_SECONDS - 1)
    assert (await core.table(table_id)).status is Status.PLAYING
    await core.wait(1)
    assert (await core.table(table_id)).status is Status.EXPIRED
    assert await core.moves(table_id) == []


async def test_a_fault_at_one_table_holds_up_no_other_and_is_tried_again(core):
    faulty, sound = await core.deal(*TWO), await core.deal(*TWO)
    await core.deliver(faulty)
    await core.deliver(sound)
    failing = {faulty}

    async def watch(tx, change):
        if change.after.id in failing:
            raise RuntimeError

    core.service.changes.watch(watch)
    await core.wait(60)
    assert (await core.moves(faulty), await core.moves(sound)) == ([], ["1 lead 6S"])
    failing.clear()
    await core.wait(1)
    assert await core.moves(faulty) == ["1 lead 6S"]


async def test_the_running_scheduler_wakes_for_a_new_deadline(core):
    table_id = await core.deal(*TWO)
    waiting, wait = asyncio.Event(), core.clock.wait

    async def announced_wait(seconds, wake=None):
        waiting.set()
        await wait(seconds, wake)

    core.clock.wait = announced_wait
    core.service.start()
    await waiting.wait()
    waiting.clear()
    await core.deliver(table_id)
    await asyncio.wait_for(waiting.wait(), 60)
    core.clock.advance(60)
    await eventually(lambda: core.moves(table_id))
    assert await core.moves(table_id) == ["1 lead 6S"]
