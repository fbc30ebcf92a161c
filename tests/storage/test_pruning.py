from bot.core.chat_state import InboxEntry, KnownChat, Screen
from bot.core.runtime.clock import DAY
from bot.storage.pruning import CLOSED_SCREENS_KEPT, GIVEN_UP_TABLES_KEPT, OUTBOX_KEPT, UPDATES_KEPT
from tests.core.club import TWO


async def prune_after(club, seconds):
    club.clock.advance(seconds)
    await club.store.prune(club.clock.now())


async def test_a_done_update_is_remembered_as_long_as_telegram_can_repeat_it(club):
    done, pending = InboxEntry(7, "done"), InboxEntry(3, "pending")
    async with club.store.transaction() as tx:
        await tx.inbox.add([done, pending], club.clock.now())
        await tx.inbox.mark_done([done.id], club.clock.now())
    await prune_after(club, DAY)
    assert club.sql("SELECT count(*) FROM inbox") == [(2,)]
    await prune_after(club, UPDATES_KEPT - DAY + 1)
    assert club.sql("SELECT update_id FROM inbox") == [(pending.id,)]


async def test_old_letters_go(club):
    async with club.store.transaction() as tx:
        await tx.outbox.add(1, "old", club.clock.now())
        await tx.outbox.add(1, "new", club.clock.now() + 2)
    await prune_after(club, OUTBOX_KEPT + 1)
    assert [letter.body for letter in await club.read.outbox.pending()] == ["new"]


async def test_a_finished_game_loses_only_its_screens_and_a_live_one_nothing(club):
    finished, live = await club.deal(*TWO), await club.deal(*TWO)
    await club.play(finished, "1 resign")
    async with club.store.transaction() as tx:
        await tx.chats.save(KnownChat(5, player_id=1))
        for table_id in (finished, live):
            await tx.screens.save(Screen(table_id, 5, message_id=9))
    await prune_after(club, CLOSED_SCREENS_KEPT - 1)
    assert await club.read.screens.get(finished, 5)
    await prune_after(club, 365 * DAY)
    assert await club.read.screens.of_table(finished) == {}
    assert club.sql("SELECT table_id FROM screens") == [(live,)]
    assert await club.moves(finished) == ["1 resign"]


async def test_a_table_that_was_given_up_goes_and_its_id_is_never_used_again(club):
    table_id = await club.deal(*TWO)
    await club.play(table_id, "1 lead 6S")
    await club.do(club.lobbies.cancel, table_id, None, admin=True)
    await prune_after(club, GIVEN_UP_TABLES_KEPT - 1)
    assert await club.table(table_id)
    await prune_after(club, 2)
    assert (await club.table(table_id), await club.game(table_id)) == (None, None)
    assert club.sql("SELECT * FROM moves") == club.sql("SELECT * FROM seats") == []
    assert await club.deal(*TWO) > table_id


async def test_the_scheduler_prunes_an_expired_rematch_and_keeps_its_game(club):
    table_id = await club.deal(*TWO)
    await club.play(table_id, "1 resign")
    lobby = await club.do(club.lobbies.rematch, table_id, (await club.players(table_id))[0])
    await club.wait(DAY)
    await club.wait(GIVEN_UP_TABLES_KEPT + 1)
    assert await club.table(lobby.id) is None
    assert (await club.table(table_id)).rematch_id is None
