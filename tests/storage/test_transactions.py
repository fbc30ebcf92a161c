import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from bot.core.play.view import table_view_of
from bot.core.runtime.errors import StorageError
from engine import Move
from tests.core.club import TWO, until

LEAD = Move.parse("lead 6S")


@asynccontextmanager
async def locked(club):
    async with club.store.transaction() as tx:
        await tx.access.rows("PRAGMA busy_timeout = 1")
    with closing(sqlite3.connect(club.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(club):
    """The file cannot grow, and a trigger makes each move need new pages."""
    club.sql("CREATE TABLE ballast (bytes)")
    club.sql(
        "CREATE TRIGGER grow AFTER INSERT ON moves"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
    )
    async with club.store.transaction() as tx:
        await tx.access.rows("PRAGMA max_page_count = 1")
    yield
    async with club.store.transaction() as tx:
        await tx.access.rows("PRAGMA max_page_count = 1000000")


@pytest.fixture(params=[locked, full])
def trouble(request):
    return request.param


async def test_a_rollback_leaves_disk_and_memory_unchanged_and_tells_nobody(club):
    table_id, told = await club.deal(*TWO), []
    before = await club.sight(table_id, 1)
    with pytest.raises(ZeroDivisionError):
        async with club.store.transaction() as tx:
            await club.service.play.move(tx, table_id, 1, LEAD, 0)
            tx.after_commit(lambda: told.append(table_id))
            raise ZeroDivisionError
    assert (await club.sight(table_id, 1), told) == (before, [])
    assert club.sql("SELECT * FROM moves") == []
    assert (await club.play(table_id, "1 lead 6C")).version == 1


async def test_a_cancelled_transaction_is_rolled_back(club):
    table_id, written = await club.deal(*TWO), asyncio.Event()

    async def move_and_hang(tx):
        await club.service.play.move(tx, table_id, 1, LEAD, 0)
        written.set()
        await asyncio.Event().wait()

    task = asyncio.create_task(club.do(move_and_hang))
    await written.wait()
    task.cancel()
    await club.play(table_id, "1 lead 6C")
    assert club.sql("SELECT move FROM moves") == [("lead 6C",)]


@pytest.mark.parametrize("cold", [False, True])
async def test_readers_see_nothing_before_the_commit(club, cold):
    table_id = await club.deal(*TWO)
    if cold:
        await club.restart()
    async with club.store.transaction() as tx:
        await club.service.play.move(tx, table_id, 1, LEAD, 0)
        assert len((await tx.games.get(table_id)).moves) == 1
        assert await club.moves(table_id) == []
    assert await club.moves(table_id) == ["1 lead 6S"]


async def test_a_reader_that_comes_during_a_commit_gets_a_table_and_game_that_agree(club):
    table_id = await club.deal(*TWO)
    await club.restart()
    await club.table(table_id)
    execute, readers = club.store._writer.execute_fetchall, []

    async def slow_to_return_from_commit(sql, *parameters):
        rows = await execute(sql, *parameters)
        if sql == "COMMIT":
            readers.append(asyncio.create_task(table_view_of(club.read, table_id)))
            await asyncio.wait(readers, timeout=0.3)
        return rows

    club.store._writer.execute_fetchall = slow_to_return_from_commit
    await club.play(table_id, "1 lead 6S")
    sight = await readers[0]
    assert sight.table.version == len(sight.view.moves)


async def test_an_announcement_that_fails_stops_no_other(club):
    told = []
    async with club.store.transaction() as tx:
        tx.after_commit(lambda: 1 / 0)
        tx.after_commit(lambda: told.append("second"))
    assert told == ["second"]


async def test_a_database_in_trouble_refuses_the_move_and_recovers_by_itself(club, trouble):
    table_id = await club.deal(*TWO)
    before = await club.sight(table_id, 1)
    async with trouble(club):
        for _ in range(2):
            with pytest.raises(StorageError, match=trouble.__name__):
                await club.play(table_id, "1 lead 6S")
        assert await club.sight(table_id, 1) == before
    await club.play(table_id, "1 lead 6C")
    await club.restart()
    assert await club.moves(table_id) == ["1 lead 6C"]
    assert club.sql("PRAGMA integrity_check") == [("ok",)]


async def test_nobody_loses_on_time_for_a_move_that_the_database_refused(club, trouble):
    table_id = await club.deal(*TWO)
    await club.deliver(table_id)
    async with trouble(club):
        with pytest.raises(StorageError):
            await club.play(table_id, "1 lead KD")
        club.clock.advance(600)
    await club.wait(0)
    await club.deliver(table_id)
    await club.wait(59)
    assert await club.moves(table_id) == []
    await club.wait(1)
    assert await club.moves(table_id) == ["1 lead 6S"]


async def test_a_computer_moves_once_the_database_works_again(club):
    table_id = await club.deal(*TWO, computers=[2])
    await club.play(table_id, "1 lead 6S")

    async def has_failed():
        return club.store.failures

    async def has_moved():
        club.clock.advance(1)
        return len(await club.moves(table_id)) > 1

    async with full(club):
        await until(has_failed)
    await until(has_moved)
    assert (await club.moves(table_id))[1].startswith("2 ")


async def test_the_probe_fails_while_the_database_is_locked(club):
    async with locked(club):
        with pytest.raises(StorageError):
            await club.store.probe()
    await club.store.probe()
    assert club.sql("SELECT count FROM probe") == [(1,)]


async def test_only_a_transaction_that_asks_for_it_skips_the_wait_for_the_disk(club):
    async def setting(**options):
        async with club.store.transaction(**options) as tx:
            await tx.players.add("Ann", "en")
            return (await tx.access.row("PRAGMA synchronous"))[0]

    normal, full = 1, 2
    for _ in range(2):
        assert [await setting(durable=False), await setting()] == [normal, full]
