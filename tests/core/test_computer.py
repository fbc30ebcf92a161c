import asyncio
import os
import time

import pytest

from bot.core.play.model import Cause
from bot.core.runtime import workers
from bot.core.runtime.workers import WorkerError, Workers
from bot.core.tables.model import Status
from engine import TAKE
from tests.rig.decks import THREE, THROWERS, TWO
from tests.rig.driver import eventually


async def moves_when(core, table_id, count):
    async def are_made():
        return len(await core.moves(table_id)) >= count

    await eventually(are_made)
    return await core.moves(table_id)


def think_with(core, thought):
    """Have the workers run `thought` in place of a computer player."""

    async def run(work, view, level, seed, hurried):
        return await thought(view)

    core.service.workers.run = run


@pytest.fixture
def pool():
    pool = Workers(1)
    yield pool
    pool.close()


async def test_a_dead_worker_is_replaced(pool):
    first = await pool.run(os.getpid)
    with pytest.raises(WorkerError):
        await pool.run(os._exit, 1)
    assert await pool.run(os.getpid) not in (first, os.getpid())
    assert pool.load == 0


async def test_a_hung_worker_is_replaced(pool, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(workers, "HUNG_SECONDS", 0.01)
        with pytest.raises(WorkerError):
            await pool.run(time.sleep, 600)
    assert await pool.run(abs, -1) == 1


async def test_computers_play_a_game_to_its_end(core):
    table_id = await core.deal(*THROWERS, variant="transfer", computers=[1, 2, 3, 4])

    async def is_over():
        return (await core.table(table_id)).status is Status.FINISHED

    await eventually(is_over)
    assert set((await core.game(table_id)).causes) == {Cause.COMPUTER, Cause.AUTOMATIC}


async def test_a_stand_in_takes_over_the_turn_at_once(core):
    table_id = await core.deal(*THREE)
    await core.play(table_id, "1 resign")
    [move] = await moves_when(core, table_id, 1)
    assert move.startswith("1 lead")


async def test_a_restart_while_a_computer_is_to_move_stalls_no_game(core):
    await core.service.stop()
    table_id = await core.deal(*TWO, computers=[1])
    await core.restart()
    assert await core.moves(table_id) == []
    await core.wait(0)
    [move] = await moves_when(core, table_id, 1)
    assert move.startswith("1 lead")


async def test_a_worker_that_dies_while_thinking_stalls_no_game(core):
    run = core.service.workers.run
    think_with(core, lambda view: run(os._exit, 1))
    table_id = await core.deal(*TWO, computers=[2])
    await core.play(table_id, "1 lead 6S")
    assert (await moves_when(core, table_id, 2))[1] == "2 beat 6S/7S"


async def test_a_computer_that_proposes_an_illegal_move_stalls_no_game(core):
    think_with(core, lambda view: asyncio.sleep(0, TAKE))
    table_id = await core.deal(*TWO, computers=[1])
    [move] = await moves_when(core, table_id, 1)
    assert move.startswith("1 lead")


async def test_a_move_thought_out_for_a_game_that_has_ended_is_dropped(core):
    thinking, done = asyncio.Event(), asyncio.Event()

    async def slowly(view):
        thinking.set()
        await done.wait()
        return TAKE

    think_with(core, slowly)
    table_id = await core.deal(*TWO, computers=[2])
    await core.play(table_id, "1 lead 6S")
    await thinking.wait()
    await core.play(table_id, "1 resign")
    done.set()
    await core.service._computer_players._tasks.finish(60)
    assert await core.moves(table_id) == ["1 lead 6S", "1 resign"]
