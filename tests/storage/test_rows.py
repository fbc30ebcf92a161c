from dataclasses import replace

from bot.core.chat_state import InboxEntry, KnownChat, Screen
from bot.core.ratings.skill import Rating
from bot.core.tables.options import Setup
from engine import Rules
from tests.rig.cache import uncached
from tests.rig.decks import TWO

TRICKY = 'Robert\'); DROP TABLE players;-- "♥️"'


async def test_players_and_groups_come_back_as_they_were_saved(core):
    setup = Setup(Rules("transfer", 3, 24, throwers="neighbours"), 7, manual_pass=True)
    async with core.store.transaction() as tx:
        player = replace(await tx.players.add("Ann", "en"), name=TRICKY, chosen_language="ru")
        group = replace(await tx.groups.add(TRICKY, "ru"), turn_seconds=0, last_setup=setup)
        await tx.players.save(player)
        await tx.groups.save(group)
    await core.restart()
    assert await core.read.players.get(player.id) == player
    assert await core.read.groups.get(group.id) == group


async def test_a_ban_holds_in_one_group_until_it_is_lifted(core):
    group, other, [player] = await core.group(), await core.group(), await core.people(1)
    for banned in (True, True, False):
        async with core.store.transaction() as tx:
            await tx.groups.set_banned(group, player, banned)
        assert await core.read.groups.is_banned(group, player) == banned
        assert not await core.read.groups.is_banned(other, player)


async def test_an_update_is_taken_once_and_in_order_of_arrival_whatever_its_id(core):
    first, second, third = InboxEntry(900, "a"), InboxEntry(4, "b"), InboxEntry(70, "c")
    async with core.store.transaction() as tx:
        assert await tx.inbox.add([first, second, first], 0) == [first, second]
        await tx.inbox.mark_done([second.id], 0)
        assert await tx.inbox.add([second, third], 0) == [third]
    await core.restart()
    assert await core.read.inbox.pending() == [first, third]


async def test_a_message_with_a_key_is_written_to_a_chat_once_also_after_it_was_sent(core):
    async with core.store.transaction() as tx:
        sent = await tx.outbox.add(1, "Press Start", 0, once="prompt")
        await tx.outbox.mark_sent(sent.id)
        assert await tx.outbox.add(1, "Press Start", 0, once="prompt") is None
        elsewhere = await tx.outbox.add(2, "Press Start", 0, once="prompt")
        plain = [await tx.outbox.add(1, "Hello", 0) for _ in range(2)]
    assert await core.read.outbox.pending() == [elsewhere, *plain]
    assert await core.read.outbox.pending(1) == plain


async def test_a_group_that_becomes_a_supergroup_takes_its_screens_and_once_keys_along(core):
    group = await core.group()
    table_id = await core.deal(*TWO, group=group)
    async with core.store.transaction() as tx:
        await tx.chats.save(KnownChat(-1, group_id=group, open=True))
        await tx.screens.save(Screen(table_id, -1, message_id=9))
        await tx.outbox.add(-1, "Result", 0)
        await tx.outbox.mark_sent((await tx.outbox.add(-1, "Prompt", 0, "once")).id)
    for _ in range(2):
        async with core.store.transaction() as tx:
            await tx.chats.move(-1, -100)
    moved = KnownChat(-100, group_id=group, open=True)
    assert [await core.read.chats.get(chat_id) for chat_id in (-1, -100)] == [moved, moved]
    assert await core.read.screens.of_table(table_id) == {-100: Screen(table_id, -100)}
    # Delivery forwards a waiting message, unless it is about a message of the old chat.
    assert [outgoing.body for outgoing in await core.read.outbox.pending(-1)] == ["Result"]
    async with core.store.transaction() as tx:
        assert await tx.outbox.add(-100, "Prompt", 0, "once") is None


async def test_a_supergroup_that_spoke_before_its_move_was_known_joins_the_old_group(core):
    old, early = await core.group(), await core.group()
    tables = [await core.deal(*TWO, group=group) for group in (old, early)]
    async with core.store.transaction() as tx:
        for chat_id, group, table_id in zip((-1, -100), (old, early), tables, strict=True):
            await tx.chats.save(KnownChat(chat_id, group_id=group, open=True))
            await tx.screens.save(Screen(table_id, chat_id, message_id=9))
        await tx.chats.move(-1, -100)
    assert (await core.read.chats.get(-100)).group_id == old
    assert [table.id for table in await core.read.tables.live_in_group(old)] == tables
    assert {screen.message_id for screen in await core.read.screens.unsettled(-100)} == {None, 9}


async def test_erasing_a_guest_forgets_them_and_leaves_other_games_in_memory(core):
    game = await core.game(running := await core.deal(*TWO))
    async with core.store.transaction() as tx:
        guest = await tx.players.add("Eve", "en")
        await tx.online.ratings.save(guest.id, Rules().variant, Rating())
    assert await core.read.online.ratings.shown(guest.id, Rules().variant)
    await core.do(core.service.accounts.erase, guest.id)
    erased = await core.read.players.get(guest.id)
    assert (erased.erased, erased.name) == (True, "")
    assert await core.read.online.ratings.shown(guest.id, Rules().variant) is None
    assert await core.game(running) is game


async def test_turns_and_clocks_come_back_as_moves_left_them(core):
    table_id = await core.deal(*TWO)
    for seconds in (0, 50, 15):
        await core.deliver(table_id)
        await core.wait(seconds)
        table = await core.table(table_id)
        stored = uncached(core.read).tables
        assert await stored.get(table_id) == table
        assert await stored.next_wake() == table.wake_at
    assert (table.version, table.seats[0].timeouts) == (1, 1)


async def test_a_players_live_tables_follow_sitting_down_leaving_and_the_end(core):
    ann, bob, cat = await core.people(3)

    async def live():
        return [table.id for table in await core.read.tables.live_of_player(bob)]

    assert await live() == []
    lobby = await core.table_for(3, ann, bob, clock=0)
    assert await live() == [lobby]
    await core.do(core.lobbies.leave, lobby, bob)
    assert await live() == []
    of_two, of_three = await core.running(ann, bob), await core.running(ann, bob, cat)
    assert await live() == [of_two, of_three]
    await core.play(of_three, f"{(await core.table(of_three)).number_of(bob)} resign")
    assert await live() == [of_two] and (await core.table(of_three)).is_live
    await core.play(of_two, "1 resign")
    assert await live() == []
