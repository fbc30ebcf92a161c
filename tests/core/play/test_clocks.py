import asyncio

import pytest

from bot.core.play.model import Cause
from bot.core.runtime.clock import DAY, HOUR
from bot.core.tables.model import GAME_IDLE_SECONDS, LOBBY_IDLE_SECONDS, Status
from tests.core.club import THREE, THROWERS, TWO, until


async def time_out(club, table_id, seconds=60):
    await club.deliver(table_id)
    await club.wait(seconds)


async def test_a_clock_starts_only_when_the_turn_has_been_delivered(club):
    table_id = await club.deal(*TWO)
    await club.wait(HOUR)
    await time_out(club, table_id, 59)
    assert await club.moves(table_id) == []
    await club.wait(1)
    assert await club.moves(table_id) == ["1 lead 6S"]
    assert (await club.game(table_id)).causes == (Cause.TIMEOUT,)


async def test_delivering_a_turn_again_gives_no_more_time(club):
    table_id = await club.deal(*TWO)
    await club.play(table_id, "1 lead 6S")
    await time_out(club, table_id, 30)
    await time_out(club, table_id, 30)
    assert await club.moves(table_id) == ["1 lead 6S", "2 take"]


async def test_a_late_delivery_of_an_earlier_turn_starts_no_clock(club):
    table_id = await club.deal(*TWO)
    await club.play(table_id, "1 lead 6S", "2 take")
    await club.service.clocks.start(table_id, 1, 0)
    assert (await club.table(table_id)).seats[0].deadline is None


@pytest.mark.parametrize(("seconds", "left"), [(300, 75), (60, 15), (30, 10), (2, 1)])
async def test_there_is_one_reminder_before_the_clock_runs_out(club, seconds, left):
    table_id = await club.deal(*TWO, turn_seconds=seconds)
    await club.deliver(table_id)
    deadline, reminders = club.clock.now() + seconds, []

    async def watch(tx, change):
        if change.after.seats[0].reminded:
            reminders.append(deadline - club.clock.now())

    club.service.changes.watch(watch)
    for _ in range(seconds):
        await club.wait(1)
    assert reminders == [left]


async def test_the_third_time_out_in_a_row_resigns_a_game_of_two(club):
    table_id = await club.deal(*TWO)
    for card in ("6S", "6C", "8D"):
        await club.play(table_id, f"1 lead {card}")
        await time_out(club, table_id)
    assert (await club.moves(table_id))[1::2] == ["2 take", "2 take", "2 resign"]


async def test_a_move_of_ones_own_starts_the_count_again(club):
    table_id = await club.deal(*TWO)
    for card in ("6S", "6C", "8D", "9S", "KD"):
        await club.play(table_id, f"1 lead {card}")
        await (club.play(table_id, "2 take") if card == "8D" else time_out(club, table_id))
    table = await club.table(table_id)
    assert (table.status, table.seats[1].timeouts) == (Status.PLAYING, 2)


async def test_a_thrower_has_a_shorter_clock_and_running_out_is_only_a_pass(club):
    table_id = await club.deal(*THROWERS, variant="throw-in")
    await club.play(table_id, "1 lead 6S", "2 beat 6S/7S")
    async with club.store.transaction() as tx:
        await tx.tables.save((await tx.tables.get(table_id)).with_seat(1, timeouts=2))
    await time_out(club, table_id, 20)
    assert (await club.moves(table_id))[2] == "1 pass"
    seat = (await club.table(table_id)).seats[0]
    assert (seat.timeouts, seat.left_at) == (2, None)


async def test_a_game_in_which_nobody_moves_ends(club):
    table_id = await club.deal(*THREE)

    async def is_over():
        await time_out(club, table_id)
        return not (await club.table(table_id)).is_live

    await until(is_over)
    assert (await club.table(table_id)).status is Status.FINISHED


async def test_downtime_costs_nobody_their_clock(club):
    table_id = await club.deal(*TWO)
    await time_out(club, table_id, 59)
    await club.restart(downtime=HOUR)
    await club.wait(0)
    await time_out(club, table_id, 59)
    assert await club.moves(table_id) == []
    await club.wait(1)
    assert await club.moves(table_id) == ["1 lead 6S"]


async def test_nothing_expires_right_after_a_long_downtime(club):
    tables = [(await club.lobby(1))[0], await club.deal(*TWO)]
    await club.restart(downtime=30 * DAY)
    await club.wait(0)
    await club.wait(599)
    assert sorted(await club.read.tables.live_ids()) == tables
    await club.wait(1)
    assert await club.read.tables.live_ids() == []


async def test_no_clock_runs_while_the_players_cannot_be_heard(club):
    table_id = await club.deal(*TWO)
    await club.deliver(table_id)
    club.service.scheduler.hearing(False)
    await club.wait(HOUR)
    club.service.scheduler.hearing(True)
    await club.wait(0)
    await time_out(club, table_id, 59)
    assert await club.moves(table_id) == []


async def test_a_lobby_expires_when_it_has_been_idle(club):
    table_id, _ = await club.lobby(1)
    await club.wait(LOBBY_IDLE_SECONDS - 1)
    await club.do(club.lobbies.join, table_id, *await club.people(1))
    await club.wait(LOBBY_IDLE_SECONDS - 1)
    assert (await club.table(table_id)).status is Status.LOBBY
    await club.wait(1)
    assert (await club.table(table_id)).status is Status.EXPIRED


async def test_a_game_without_a_clock_waits_a_day_and_then_expires(club):
    table_id = await club.deal(*TWO, turn_seconds=0)
    await time_out(club, table_id, GAME_IDLE_SECONDS - 1)
    assert (await club.table(table_id)).status is Status.PLAYING
    await club.wait(1)
    assert (await club.table(table_id)).status is Status.EXPIRED
    assert await club.moves(table_id) == []


async def test_a_fault_at_one_table_holds_up_no_other_and_is_tried_again(club):
    faulty, sound = await club.deal(*TWO), await club.deal(*TWO)
    await club.deliver(faulty)
    await club.deliver(sound)
    failing = {faulty}

    async def watch(tx, change):
        if change.after.id in failing:
            raise RuntimeError

    club.service.changes.watch(watch)
    await club.wait(60)
    assert (await club.moves(faulty), await club.moves(sound)) == ([], ["1 lead 6S"])
    failing.clear()
    await club.wait(1)
    assert await club.moves(faulty) == ["1 lead 6S"]


async def test_the_running_scheduler_wakes_for_a_new_deadline(club):
    table_id = await club.deal(*TWO)
    waiting, wait = asyncio.Event(), club.clock.wait

    async def announced_wait(seconds, wake=None):
        waiting.set()
        await wait(seconds, wake)

    club.clock.wait = announced_wait
    club.service.start()
    await waiting.wait()
    waiting.clear()
    await club.deliver(table_id)
    await asyncio.wait_for(waiting.wait(), 60)
    club.clock.advance(60)
    await until(lambda: club.moves(table_id))
    assert await club.moves(table_id) == ["1 lead 6S"]
