import asyncio
import gc
import sqlite3
import weakref
from random import Random

import pytest

from bot.core.runtime.errors import RefusedError, StorageError
from bot.storage.write_queue import GROUP_SIZE
from tests.rig.decks import TWO
from tests.storage.test_transactions import LEAD, full, locked


@pytest.fixture
def store(core):
    core.sql("CREATE TABLE notes (name TEXT PRIMARY KEY, count INTEGER CHECK (count >= 0))")
    core.store.counts.commits = core.store.counts.transactions = 0
    return core.store


async def count_of(access, name):
    sql = "SELECT coalesce(sum(count), 0) FROM notes WHERE name = ?"
    return await access.cached(("note", name), lambda: access.value(sql, name))


async def add(tx, name, amount=1):
    count = await count_of(tx.access, name) + amount
    await tx.access.write("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, count)
    tx.access.remember(("note", name), count)


def adding(name, amount=1):
    return lambda tx: add(tx, name, amount)


async def together(core, *actions):
    """They queue behind a transaction that writes nothing. Returns each one's error or result."""
    async with core.store.transaction():
        tasks = [asyncio.create_task(core.do(action)) for action in actions]
        await asyncio.sleep(0)
    return await asyncio.gather(*tasks, return_exceptions=True)


def notes(core):
    return dict(core.sql("SELECT name, count FROM notes"))


async def test_queued_moves_share_one_trip_and_one_commit(core):
    tables, trips = [await core.deal(*TWO) for _ in range(3)], []
    execute = core.store._writer.execute_fetchall
    core.store._writer.execute_fetchall = lambda sql, *more: (
        trips.append(sql) or execute(sql, *more)
    )
    move = core.service.play.move
    await together(core, *(lambda tx, n=n: move(tx, n, 1, LEAD, 0) for n in tables))
    assert trips == ["COMMIT"]
    assert core.sql("SELECT table_id FROM moves ORDER BY 1") == [(n,) for n in tables]


async def test_a_committed_transaction_is_freed_without_the_collector(core, store):
    """It holds old tables and games, and collecting those would stop every table."""
    accesses = []

    async def write(tx):
        accesses.append(weakref.ref(tx.access))
        await tx.access.write("INSERT OR REPLACE INTO notes VALUES ('a', 1)")

    gc.disable()
    try:
        await together(core, write, write)
        # The database's thread keeps its last piece of work.
        await store.probe()
        assert [access() for access in accesses] == [None, None]
    finally:
        gc.enable()


async def test_a_long_queue_is_committed_in_parts(core, store):
    await together(core, *[adding("a")] * (2 * GROUP_SIZE + 1))
    assert (store.counts.commits, store.counts.transactions) == (3, 2 * GROUP_SIZE + 1)
    assert notes(core) == {"a": 2 * GROUP_SIZE + 1}


async def test_nothing_is_told_or_shown_before_the_group_is_on_disk(core, store):
    seen = []

    async def first(tx):
        await add(tx, "a")
        tx.after_commit(lambda: seen.append(("told", notes(core))))

    async def second(tx):
        seen.append(("own", await count_of(tx.access, "a")))
        seen.append(("others", await count_of(store.read.access, "a")))
        tx.after_commit(lambda: seen.append(("reader told", notes(core))))

    await together(core, first, second)
    assert seen == [("own", 1), ("others", 0), ("told", {"a": 1}), ("reader told", {"a": 1})]


@pytest.mark.parametrize("sent", [False, True])
async def test_a_refusal_undoes_no_neighbour(core, store, sent):
    async def refused(tx):
        await add(tx, "a", 10)
        if sent:
            await tx.access.rows("SELECT 1")
        raise RefusedError("no")

    _, error, _ = await together(core, adding("a"), refused, adding("a"))
    assert isinstance(error, RefusedError)
    assert (notes(core), await count_of(store.read.access, "a")) == ({"a": 2}, 2)
    assert store.counts.commits == 1


async def test_a_statement_that_fails_late_undoes_no_neighbour_and_misleads_none(core, store):
    told = []

    async def broken(tx):
        await add(tx, "b")
        await add(tx, "a", -5)
        tx.after_commit(lambda: told.append("broken"))

    before, error, after = await together(core, adding("a"), broken, adding("a"))
    assert (before, type(error), after) == (None, sqlite3.IntegrityError, None)
    assert (notes(core), told) == ({"a": 2}, [])
    assert [await count_of(store.read.access, name) for name in "ab"] == [2, 0]


async def test_a_locked_database_refuses_the_whole_group_and_what_rested_on_it(core):
    table_id = await core.deal(*TWO)

    def lead(tx):
        return core.service.play.move(tx, table_id, 1, LEAD, 0)

    async with locked(core):
        errors = await together(core, lead, lead)
    assert [type(error) for error in errors] == [StorageError] * 2
    assert (await core.do(lead)).version == 1


async def test_on_a_full_disk_exactly_what_was_acknowledged_is_kept(core, store):
    table_id = await core.deal(*TWO)
    async with full(core):
        before, move, after = await together(
            core,
            adding("a"),
            lambda tx: core.service.play.move(tx, table_id, 1, LEAD, 0),
            adding("b"),
        )
    assert isinstance(move, StorageError)
    assert notes(core) == {name: 1 for name, error in [("a", before), ("b", after)] if not error}
    assert await core.moves(table_id) == []


async def test_a_transaction_that_must_reach_the_disk_joins_no_weaker_commit(core, store):
    async def setting(**options):
        async with store.transaction(**options) as tx:
            await add(tx, "a")
            return await tx.access.value("PRAGMA synchronous")

    normal, full = 1, 2
    settings = await asyncio.gather(setting(durable=False), setting(), setting(durable=False))
    assert settings == [normal, full, full]


async def test_a_move_that_reads_first_behind_a_weaker_transaction_still_reaches_the_disk(store):
    async def weaker():
        async with store.transaction(durable=False) as tx:
            await tx.access.write("INSERT INTO notes VALUES ('a', 1)")

    async def move():
        async with store.transaction() as tx:
            await add(tx, "a")
            return await tx.access.value("PRAGMA synchronous")

    async with store.transaction():
        both = asyncio.gather(weaker(), move())
        await asyncio.sleep(0)
    full = 2
    assert await both == [None, full]


async def test_an_urgent_transaction_waits_behind_no_queue(core, store):
    async def urgently():
        async with store.transaction(urgent=True) as tx:
            await add(tx, "urgent")
            tx.after_commit(lambda: on_disk.append(notes(core)))

    on_disk = []
    async with store.transaction():
        queued = [asyncio.create_task(core.do(adding("a"))) for _ in range(5)]
        queued.append(asyncio.create_task(urgently()))
        await asyncio.sleep(0)
        assert store.delay > 0
    await asyncio.gather(*queued)
    assert (on_disk, store.delay) == ([{"urgent": 1}], 0)


async def test_a_reader_does_not_wait_for_a_commit_of_something_else(core, store):
    execute, read = store._writer.execute_fetchall, []

    async def reading_first(sql, *parameters):
        if sql == "COMMIT":
            read.append(await asyncio.wait_for(count_of(store.read.access, "b"), 60))
        return await execute(sql, *parameters)

    store._writer.execute_fetchall = reading_first
    await core.do(adding("a"))
    assert read == [0]


@pytest.mark.parametrize("seed", range(10))
async def test_whatever_fails_or_is_cancelled_the_disk_and_memory_hold_what_was_told(
    core, store, seed
):
    random, told = Random(seed), dict.fromkeys("abc", 0)

    async def act(name, amount, steps, options):
        async with store.transaction(**options) as tx:
            await add(tx, name, amount)
            tx.after_commit(lambda: told.update({name: told[name] + amount}))
            for step in steps:
                if step == "refuse":
                    raise RefusedError("no")
                if step == "forget":
                    tx.access.forget_all()
                await (tx.access.rows("SELECT 1") if step == "read" else asyncio.sleep(0))

    tasks = []
    for _ in range(150):
        steps = random.choices(["refuse", "forget", "read", "pause"], [2, 1, 4, 4], k=2)
        options = {"durable": random.random() < 0.8, "urgent": random.random() < 0.05}
        name, amount = random.choice("abc"), random.choice([1, 2, -1000])
        tasks.append(asyncio.create_task(act(name, amount, steps[: random.randrange(3)], options)))
        if random.random() < 0.3:
            await count_of(store.read.access, name)
        if random.random() < 0.2:
            random.choice([task for task in tasks if not task.done()][:3] or tasks).cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    await store.probe()
    assert dict.fromkeys("abc", 0) | notes(core) == told
    assert {name: await count_of(store.read.access, name) for name in told} == told
    assert min(told.values()) > 0
