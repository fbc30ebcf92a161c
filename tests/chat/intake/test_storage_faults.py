import sqlite3
from contextlib import closing, contextmanager

from aiohttp import ClientSession

from tests.chat.club import Club
from tests.rig.reading import is_to_move


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def health(club):
    async with ClientSession() as http, http.get(f"{club.app.url}/healthz") as response:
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


async def test_a_command_behind_waiting_news_is_refused_and_not_kept_in_memory(duel):
    with locked(duel.database):
        duel.group = duel.telegram.upgrade(duel.group)
        await duel.until(lambda: duel.service.store.failures > 1)
        duel.telegram.say(duel.cat, duel.group, "/newgame")
        await duel.until(lambda: any("did not count" in one.text for one in duel.group.messages))
    await duel.settle()
    assert duel.table(2) is None


async def test_a_slow_command_is_not_confirmed_until_it_can_be_stored(club):
    club.telegram.faults.hang(60, method="getChatMember", times=None)
    with locked(club.database):
        command = club.telegram.say(club.ann, club.group, "/language ru")
        await club.until(lambda: club.service.store.failures > 1)
        assert club.telegram.updates.pending
    await club.until(lambda: not club.telegram.updates.pending)
    assert [one.id for one in await club.service.store.read.inbox.pending()] == [command.update_id]


async def test_one_unreadable_game_does_not_stop_the_others(tmp_path):
    async with Club(tmp_path) as club:
        await club.deal(club.ann, club.bob)
        await club.deal(club.cat, club.dan)
        await club.stop()
        with closing(sqlite3.connect(club.database)) as database, database:
            database.execute("UPDATE games SET deck = 'torn' WHERE table_id = 1")
        await club.start()
        await club.wait(0)
        assert "damaged" in club.hand(club.ann).text
        assert is_to_move(club.hand(club.cat))
        await club.finish(club.cat, club.dan)


async def test_health_fails_when_intake_or_delivery_is_stuck(club):
    await club.pace()
    club.telegram.faults.fail(500, chat_id=club.bob.id, times=None)
    club.telegram.faults.fail(500, method="getUpdates", times=None)
    club.telegram.say(club.bob, club.private(club.bob), "/help")
    await club.step(1)
    assert (await health(club))[0] == 200
    await club.step(100)
    assert await health(club) == (503, {"database": "ok", "intake": "stuck", "delivery": "stuck"})


async def test_bookkeeping_does_not_outlive_its_use(duel):
    await duel.finish(duel.ann, duel.bob)
    await duel.wait(3 * 24 * 3600)
    rows = duel.service.store.read.access.row
    counts = [await rows(f"SELECT count(*) FROM {name}") for name in ("inbox", "outbox", "screens")]
    assert counts == [(0,)] * 3
    assert (await duel.record()).replay().result is not None
