import sqlite3
from contextlib import closing, contextmanager

from aiohttp import ClientSession

from tests.rig.chat import ChatDriver
from tests.rig.reading import is_to_move


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def health(chat):
    async with ClientSession() as http, http.get(f"{chat.app.url}/healthz") as response:
        return response.status, await response.json()


async def test_a_locked_database_refuses_the_move_and_recovers_without_a_restart(duel):
    with locked(duel.database):
        refused = duel.telegram.tap(duel.ann, duel.hand(duel.ann), "8♣️")
        assert "did not count" in (await refused.answer(30)).text
        assert "did not count" in (await duel.say(duel.cat, "/newgame")).text
        assert await health(duel) == (503, {"database": "stuck", "intake": "ok", "delivery": "ok"})
    duel.telegram.repeat_update(refused.update_id)
    await duel.play(duel.ann, "6♠️")
    await duel.restart()
    assert await duel.moves() == ["1 lead 6S"]
    assert duel.table(2) is None
    assert (await health(duel))[0] == 200


async def test_a_full_disk_refuses_the_move_and_recovers_without_a_restart(duel):
    async def allow(pages):
        async with duel.service.store.transaction() as tx:
            await tx.access.rows(f"PRAGMA max_page_count = {pages}")

    # Use up the free pages, and make each move need new ones.
    async with duel.service.store.transaction() as tx:
        await tx.access.write("CREATE TABLE ballast (weight)")
        await tx.access.write("INSERT INTO ballast VALUES (zeroblob(1000000))")
        await tx.access.write(
            "CREATE TRIGGER grow AFTER INSERT ON moves"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
        )
    await allow(1)
    hand = duel.hand(duel.ann)
    assert "did not count" in (await duel.tap(duel.ann, hand, "8♣️")).text
    await allow(2**30)
    await duel.play(duel.ann, "6♠️")
    assert await duel.moves() == ["1 lead 6S"]


async def test_news_of_a_chat_waits_out_a_locked_database(duel):
    with locked(duel.database):
        duel.group = duel.telegram.upgrade(duel.group)
        await duel.until(lambda: duel.service.store.failures > 1)
    await duel.settle()
    assert duel.table() is not None


async def test_a_command_behind_waiting_updates_is_refused_and_not_kept_in_memory(duel):
    with locked(duel.database):
        duel.group = duel.telegram.upgrade(duel.group)
        await duel.until(lambda: duel.service.store.failures > 1)
        duel.telegram.say(duel.cat, duel.group, "/newgame")
        await duel.until(lambda: any("did not count" in one.text for one in duel.group.messages))
    await duel.settle()
    assert duel.table(2) is None


async def test_a_slow_command_is_not_confirmed_until_it_can_be_stored(chat):
    chat.telegram.faults.hang(60, method="getChatMember", times=None)
    with locked(chat.database):
        command = chat.telegram.say(chat.ann, chat.group, "/language ru")
        await chat.until(lambda: chat.service.store.failures > 1)
        assert chat.telegram.updates.pending
    await chat.until(lambda: not chat.telegram.updates.pending)
    assert [one.id for one in await chat.service.store.read.inbox.pending()] == [command.update_id]


async def test_one_unreadable_game_does_not_stop_the_others(tmp_path):
    async with ChatDriver(tmp_path) as chat:
        await chat.deal(chat.ann, chat.bob)
        await chat.deal(chat.cat, chat.dan)
        await chat.stop()
        with closing(sqlite3.connect(chat.database)) as database, database:
            database.execute("UPDATE games SET deck = 'torn' WHERE table_id = 1")
        await chat.start()
        await chat.wait(0)
        assert "damaged" in chat.hand(chat.ann).text
        assert is_to_move(chat.hand(chat.cat))
        await chat.finish(chat.cat, chat.dan)


async def test_health_fails_when_intake_or_delivery_is_stuck(chat):
    await chat.pace()
    chat.telegram.faults.fail(500, chat_id=chat.bob.id, times=None)
    chat.telegram.faults.fail(500, method="getUpdates", times=None)
    chat.telegram.say(chat.bob, chat.private(chat.bob), "/help")
    await chat.step(1)
    assert (await health(chat))[0] == 200
    await chat.step(100)
    assert await health(chat) == (503, {"database": "ok", "intake": "stuck", "delivery": "stuck"})


async def test_bookkeeping_does_not_outlive_its_use(duel):
    await duel.finish(duel.ann, duel.bob)
    await duel.wait(3 * 24 * 3600)
    rows = duel.service.store.read.access.row
    counts = [await rows(f"SELECT count(*) FROM {name}") for name in ("inbox", "outbox", "screens")]
    assert counts == [(0,)] * 3
    assert (await duel.record()).replay().result is not None
