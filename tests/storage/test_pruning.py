from bot.core.chat_state import InboxEntry, KnownChat, Screen
from bot.core.runtime.clock import DAY
from bot.storage.pruning import (
    CLOSED_SCREENS_KEPT,
    GIVEN_UP_TABLES_KEPT,
    OUTBOX_KEPT,
    UPDATES_KEPT,
)
from tests.rig.decks import TWO


async def prune_after(core, seconds):
    core.clock.advance(seconds)
    await core.store.prune(core.clock.now())


async def test_a_done_update_is_remembered_as_long_as_telegram_can_repeat_it(core):
    done, pending = InboxEntry(7, "done"), InboxEntry(3, "pending")
    async with core.store.transaction() as tx:
        await tx.inbox.add([done, pending], core.clock.now())
        await tx.inbox.mark_done([done.id], core.clock.now())
    await prune_after(core, DAY)
    assert core.sql("SELECT count(*) FROM inbox") == [(2,)]
    await prune_after(core, UPDATES_KEPT - DAY + 1)
    assert core.sql("SELECT update_id FROM inbox") == [(pending.id,)]


async def test_old_outgoing_messages_go(core):
    async with core.store.transaction() as tx:
        await tx.outbox.add(1, "old", core.clock.now())
        await tx.outbox.add(1, "new", core.clock.now() + 2)
    await prune_after(core, OUTBOX_KEPT + 1)
    assert [outgoing.body for outgoing in await core.read.outbox.pending()] == ["new"]


async def test_a_finished_game_loses_only_its_screens_and_a_live_one_nothing(core):
    finished, live = await core.deal(*TWO), await core.deal(*TWO)
    await core.play(finished, "1 resign")
    async with core.store.transaction() as tx:
        await tx.chats.save(KnownChat(5, player_id=1))
        for table_id in (finished, live):
            await tx.screens.save(Screen(table_id, 5, message_id=9))
    await prune_after(core, CLOSED_SCREENS_KEPT - 1)
    assert await core.read.screens.get(finished, 5)
    await prune_after(core, 365 * DAY)
    assert await core.read.screens.of_table(finished) == {}
    assert core.sql("SELECT table_id FROM screens") == [(live,)]
    assert await core.moves(finished) == ["1 resign"]


async def test_a_table_that_was_given_up_goes_and_its_id_is_never_used_again(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S")
    await core.do(core.lobbies.cancel, table_id, None, admin=True)
    await prune_after(core, GIVEN_UP_TABLES_KEPT - 1)
    assert await core.table(table_id)
    await prune_after(core, 2)
    assert (await core.table(table_id), await core.game(table_id)) == (None, None)
    assert core.sql("SELECT * FROM moves") == core.sql("SELECT * FROM seats") == []
    assert await core.deal(*TWO) > table_id


async def test_the_scheduler_prunes_an_expired_rematch_and_keeps_its_game(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 resign")
    lobby = await core.do(core.lobbies.rematch, table_id, (await core.players(table_id))[0])
    await core.wait(DAY)
    await core.wait(GIVEN_UP_TABLES_KEPT + 1)
    assert await core.table(lobby.id) is None
    assert (await core.table(table_id)).rematch_id is None


async def test_pruning_a_table_leaves_the_running_games_in_memory(core):
    given_up, running = await core.deal(*TWO), await core.deal(*TWO)
    await core.do(core.lobbies.cancel, given_up, None, admin=True)
    game = await core.game(running)
    await prune_after(core, GIVEN_UP_TABLES_KEPT + 1)
    assert await core.table(given_up) is None
    assert await core.game(running) is game
