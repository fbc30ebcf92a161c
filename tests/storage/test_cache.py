"""A write drops from the cache all that it changes, and leaves other people's games there."""

import pytest

from bot.core.chat_state import Screen
from bot.core.play.view import table_view_of
from bot.core.ratings.model import POOLS
from engine import Variant
from tests.rig.cache import stale_keys


async def read_all_about(core, *players):
    for player in players:
        await core.read.players.get(player)
        await core.read.chats.get(player)
        await core.read.chats.of_player(player)
        await core.read.tables.live_of_player(player)
        await core.read.results.has_played(player, Variant.SIMPLE)
        for pool in POOLS:
            await core.online.ratings.shown(player, pool)
    for (table_id,) in core.sql("SELECT id FROM tables"):
        await table_view_of(core.read, table_id)
        await core.read.screens.of_table(table_id)
        await core.online.ratings.change(table_id, players[0])


async def link(core, guest, account):
    await core.do(core.service.accounts.merge, guest, account)


async def erase(core, guest, account):
    for player in (guest, account):
        await core.do(core.service.accounts.erase, player)


@pytest.mark.parametrize("change", [link, erase])
async def test_linking_and_erasing_leave_nothing_stale_and_other_games_cached(core, change):
    [account], (guest, rival, stranger) = await core.chat_users(1), await core.people(3)
    await core.finished(guest, rival)
    await core.running(guest, rival)
    own = await core.finished(account, rival, variant=Variant.TRANSFER)
    await core.do(lambda tx: tx.screens.save(Screen(own, account)))
    other = await core.running(rival, stranger)
    await core.wait()
    await read_all_about(core, guest, account)
    game = await core.game(other)

    await change(core, guest, account)
    assert await stale_keys(core.read) == []
    assert await core.game(other) is game


async def test_a_table_that_is_set_aside_is_no_longer_a_players(core):
    ann, bob = await core.people(2)
    table_id = await core.running(ann, bob)
    assert await core.read.tables.live_of_player(ann)
    await core.do(lambda tx: tx.tables.set_aside(table_id))
    assert await core.read.tables.live_of_player(ann) == []
