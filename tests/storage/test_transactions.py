import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from bot.core.play.view import table_view_of
from bot.core.runtime.errors import StorageError
from engine import Move
from tests.rig.decks import TWO
from tests.rig.driver import eventually

LEAD = Move.parse("lead 6S")


@asynccontextmanager
async def locked(core):
    async with core.store.transaction() as tx:
        await tx.access.rows("PRAGMA busy_timeout = 1")
    with closing(sqlite3.connect(core.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(core):
    """The file cannot grow, and a trigger makes each move need new pages."""
    core.sql("CREATE TABLE ballast (bytes)")
    core.sql(
        "CREATE TRIGGER grow AFTER INSERT ON moves"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
    )
    async with core.store.transaction() as tx:
        await tx.access.rows("PRAGMA max_page_count = 1")
    yield
    async with core.store.transaction() as tx:
        await tx.access.rows("PRAGMA max_page_count = 1000000")


@pytest.fixture(params=[locked, full])
def trouble(request):
    return request.param


async def test_a_rollback_leaves_disk_and_memory_unchanged_and_tells_nobody(core):
    table_id, told = await core.deal(*TWO), []
    before = await core.view(table_id, 1)
    with pytest.raises(ZeroDivisionError):
        async with core.store.transaction() as tx:
            await core.service.play.move(tx, table_id, 1, LEAD, 0)
            tx.after_commit(lambda: told.append(table_id))
            raise ZeroDivisionError
    assert (await core.view(table_id, 1), told) == (before, [])
    assert core.sql("SELECT * FROM moves") == []
    assert (await core.play(table_id, "1 lead 6C")).version == 1


async def test_a_cancelled_transaction_is_rolled_back(core):
    table_id, written = await core.deal(*TWO), asyncio.Event()

    async def move_and_hang(tx):
        await core.service.play.move(tx, table_id, 1, LEAD, 0)
        written.set()
        await asyncio.Event().wait()

    task = asyncio.create_task(core.do(move_and_hang))
    await written.wait()
    task.cancel()
    await core.play(table_id, "1 lead 6C")
    assert core.sql("SELECT move FROM moves") == [("lead 6C",)]


@pytest.mark.parametrize("cold", [False, True])
async def test_readers_see_nothing_before_the_commit(core, cold):
    table_id = await core.deal(*TWO)
    if cold:
        await core.restart()
    async with core.store.transaction() as tx:
        await core.service.play.move(tx, table_id, 1, LEAD, 0)
        assert len((await tx.games.get(table_id)).moves) == 1
        assert await core.moves(table_id) == []
    assert await core.moves(table_id) == ["1 lead 6S"]


async def test_a_reader_that_comes_during_a_commit_gets_a_table_and_game_that_agree(core):
    table_id = await core.deal(*TWO)
    await core.restart()
    await core.table(table_id)
    execute, readers = core.store._writer.execute_fetchall, []

    async def slow_to_return_from_commit(sql, *parameters):
        rows = await execute(sql, *parameters)
        if sql == "COMMIT":
            readers.append(asyncio.create_task(table_view_of(core.read, table_id)))
            await asyncio.wait(readers, timeout=0.3)
        return rows

    core.store._writer.execute_fetchall = slow_to_return_from_commit
    await core.play(table_id, "1 lead 6S")
    view = await readers[0]
    assert view.table.version == len(view.view.moves)


async def test_an_announcement_that_fails_stops_no_other(core):
    told = []
    async with core.store.transaction() as tx:
        tx.after_commit(lambda: 1 / 0)
        tx.after_commit(lambda: told.append("second"))
    assert told == ["second"]


async def test_a_database_in_trouble_refuses_the_move_and_recovers_by_itself(core, trouble):
    table_id = await core.deal(*TWO)
    before = await core.view(table_id, 1)
    async with trouble(core):
        for _ in range(2):
            with pytest.raises(StorageError, match=trouble.__name__):
                await core.play(table_id, "1 lead 6S")
        assert await core.view(table_id, 1) == before
    await core.play(table_id, "1 lead 6C")
    await core.restart()
    assert await core.moves(table_id) == ["1 lead 6C"]
    assert core.sql("PRAGMA integrity_check") == [("ok",)]


async def test_nobody_loses_on_time_for_a_move_that_the_database_refused(core, trouble):
    table_id = await core.deal(*TWO)
    await core.deliver(table_id)
    async with trouble(core):
        with pytest.raises(StorageError):
            await core.play(table_id, "1 lead KD")
        core.clock.advance(600)
    await core.wait(0)
    await core.deliver(table_id)
    await core.wait(59)
    assert await core.moves(table_id) == []
    await core.wait(1)
    assert await core.moves(table_id) == ["1 lead 6S"]


async def test_a_computer_moves_once_the_database_works_again(core):
    table_id = await core.deal(*TWO, computers=[2])
    await core.play(table_id, "1 lead 6S")

    async def has_failed():
        return core.store.failures

    async def has_moved():
        core.clock.advance(1)
        return len(await core.moves(table_id)) > 1

    async with full(core):
        await eventually(has_failed)
    await eventually(has_moved)
    assert (await core.moves(table_id))[1].startswith("2 ")


async def test_the_probe_fails_while_the_database_is_locked(core):
    async with locked(core):
        with pytest.raises(StorageError):
            await core.store.probe()
    await core.store.probe()
    assert core.sql("SELECT count FROM probe") == [(1,)]


async def test_only_a_transaction_that_asks_for_it_skips_the_wait_for_the_disk(core):
    async def setting(**options):
        async with core.store.transaction(**options) as tx:
            await tx.players.add("Ann", "en")
            return (await tx.access.row("PRAGMA synchronous"))[0]

    normal, full = 1, 2
    for _ in range(2):
        assert [await setting(durable=False), await setting()] == [normal, full]
