import asyncio

import pytest

from bot.core.notices import SeatLost, StillThere
from bot.core.runtime.errors import RefusedError
from bot.core.tables.admission import TABLES_FOR_A_PERSON
from bot.core.tables.consent import SILENT_SECONDS
from bot.core.tables.listings import by_link, my_tables, open_tables, running_games, watchable
from bot.core.tables.model import HOLD_SECONDS, Status, TableFilter, TableKind
from engine import Variant
from engine.ai import Level
from tests.rig.core import refused


async def listed(core, viewer, lister=open_tables, **options):
    return [one.table.id for one in (await lister(core.read, viewer, **options)).items]


async def test_open_tables_are_the_public_lobbies_of_others_with_filters_and_pages(core):
    ann, bob = await core.people(2)
    await core.table_for(2, ann)
    one = await core.table_for(2, ann, public=True)
    two = await core.table_for(3, ann, variant=Variant.TRANSFER, public=True)
    three = await core.table_for(3, ann, clock=0, public=True)
    assert await listed(core, bob) == await listed(core, None) == [three, two, one]
    assert await listed(core, ann) == []
    assert await listed(core, bob, wanted=TableFilter(variant=Variant.TRANSFER)) == [two]
    assert await listed(core, bob, wanted=TableFilter(seats=3, clock=False)) == [three]
    assert await listed(core, bob, page=-1, size=2) == [three, two]
    last = await open_tables(core.read, bob, page=10**30, size=2)
    assert (last.number, last.pages, last.total, last.items[0].table.id) == (1, 2, 3, one)
    assert len(await my_tables(core.read, ann)) == 4


async def test_a_damaged_table_does_not_spoil_the_list(core):
    ann, bob = await core.people(2)
    good, bad = [await core.table_for(2, ann, public=True) for _ in range(2)]
    core.sql("UPDATE tables SET setup = '{' WHERE id = ?", bad)
    await core.restart()
    assert await listed(core, bob) == [good]


async def test_a_groups_table_is_listed_only_if_its_host_asks_and_its_rematch_is_not(core):
    table_id, host, guest = await core.lobby(2)
    [stranger] = await core.people(1)
    with refused("host-only"):
        await core.do(core.lobbies.set_public, table_id, guest, True)
    assert await listed(core, stranger) == []
    await core.do(core.lobbies.set_public, table_id, host, True)
    assert await listed(core, stranger) == [table_id]
    await core.do(core.lobbies.start, table_id, host)
    assert await listed(core, stranger) == []
    assert await listed(core, stranger, running_games) == [table_id]
    await core.play(table_id, "1 resign")
    assert not (await core.do(core.lobbies.rematch, table_id, host)).public


async def test_a_banned_member_neither_sees_nor_joins_the_groups_table(core):
    table_id, host = await core.lobby(1)
    [banned] = await core.people(1)
    table = await core.table(table_id)
    await core.do(lambda tx: tx.groups.set_banned(table.group_id, banned, True))
    with refused("table-unavailable"):
        await by_link(core.read, table.token, banned)
    await core.do(core.lobbies.set_public, table_id, host, True)
    assert await listed(core, banned) == []
    with refused("table-unavailable"):
        await core.do(core.lobbies.join, table_id, banned)


async def test_a_block_hides_and_closes_a_table_both_ways(core):
    ann, bob = await core.people(2)
    await core.block(ann, bob)
    for host, guest in (ann, bob), (bob, ann):
        table_id = await core.table_for(3, host, public=True)
        assert await listed(core, guest) == []
        with refused("table-unavailable"):
            await core.do(core.lobbies.join, table_id, guest)


async def test_a_table_is_watched_by_its_players_by_its_link_or_if_public(core):
    ann, bob, cat = await core.people(3)
    table = await core.table(await core.running(ann, bob))
    for token in None, "wrong", "ключ":
        with refused("table-unavailable"):
            await watchable(core.read, table.id, cat, token)
    with refused("table-closed"):
        await by_link(core.read, "\ud800", cat)
    assert await watchable(core.read, table.id, ann) == table
    assert await by_link(core.read, table.token, cat) == table
    assert await watchable(core.read, await core.running(ann, bob, public=True), None)


async def test_of_two_who_race_for_the_last_seat_one_gets_it(core):
    ann, *racers = await core.people(3)
    table_id = await core.table_for(2, ann, public=True)
    joins = [core.do(core.lobbies.join, table_id, racer) for racer in racers]
    won, lost = await asyncio.gather(*joins, return_exceptions=True)
    assert won.status is Status.PLAYING
    assert isinstance(lost, RefusedError)
    assert lost.code == "already-started"


async def test_a_table_that_fills_long_after_asks_the_silent_and_starts_on_their_answer(core):
    ann, bob, cat = await core.people(3)
    table_id = await core.table_for(3, ann, bob)
    await core.wait(SILENT_SECONDS + 1)
    await core.do(core.lobbies.still_here, table_id, bob)
    await core.restart()
    assert (await core.do(core.lobbies.join, table_id, cat)).status is Status.LOBBY
    assert [notice.player_id for notice in core.notices(StillThere)] == [ann]
    await core.restart()
    assert (await core.do(core.lobbies.join, table_id, ann)).status is Status.PLAYING


async def test_a_silent_host_loses_the_seat_and_the_next_one_hosts(core):
    ann, bob = await core.people(2)
    table_id = await core.table_for(2, ann)
    await core.wait(SILENT_SECONDS + 1)
    await core.do(core.lobbies.join, table_id, bob)
    await core.wait(HOLD_SECONDS)
    table = await core.table(table_id)
    assert (table.host_id, table.starting, await core.players(table_id)) == (bob, False, [bob])
    assert [notice.player_id for notice in core.notices(SeatLost)] == [ann]


async def test_a_start_with_free_seats_waits_for_everyone_who_was_asked(core):
    ann, bob, cat, dan = await core.people(4)
    table_id = await core.table_for(5, ann, bob, cat)
    await core.wait(SILENT_SECONDS + 1)
    await core.do(core.lobbies.start, table_id, ann)
    assert (await core.do(core.lobbies.join, table_id, bob)).status is Status.LOBBY
    for action, player in (core.lobbies.start, ann), (core.lobbies.join, dan):
        with refused("checking-seats"):
            await core.do(action, table_id, player)
    assert (await core.do(core.lobbies.join, table_id, cat)).setup.rules.players == 3


async def test_the_one_who_was_asked_keeps_the_lobby_when_the_newcomer_leaves(core):
    ann, bob = await core.people(2)
    table_id = await core.table_for(2, ann)
    await core.wait(SILENT_SECONDS + 1)
    await core.do(core.lobbies.join, table_id, bob)
    assert (await core.do(core.lobbies.leave, table_id, bob)).status is Status.LOBBY
    await core.wait(HOLD_SECONDS)
    assert (await core.table(table_id)).status is Status.DESERTED


async def test_a_table_without_a_clock_asks_nobody(core):
    ann, bob = await core.people(2)
    table_id = await core.table_for(2, ann, clock=0)
    await core.wait(SILENT_SECONDS + 1)
    assert (await core.do(core.lobbies.join, table_id, bob)).status is Status.PLAYING


@pytest.mark.parametrize("kind", [TableKind.PRIVATE, TableKind.QUICK])
async def test_a_rematch_keeps_the_kind(core, kind):
    ann, bob = await core.people(2)
    table_id = await core.finished(ann, bob, kind=kind, public=True)
    await core.do(core.lobbies.rematch, table_id, bob)
    assert await listed(core, None) == []
    table = await core.do(core.lobbies.rematch, table_id, ann)
    assert (table.kind, table.public, table.status) == (kind, True, Status.PLAYING)


async def test_a_game_against_the_computer_has_no_clock_and_its_rematch_starts_at_once(core):
    [ann] = await core.people(1)
    with refused("no-such-option"):
        await core.do(core.lobbies.against_computer, ann, Level.EASY, Variant.SIMPLE, 6)
    await core.service.stop()
    table = await core.do(core.lobbies.against_computer, ann, Level.EASY, Variant.THROW_IN, 6)
    assert (table.setup.turn_seconds, len(table.seats)) == (0, 6)
    await core.play(table.id, f"{table.number_of(ann)} resign")
    table = await core.do(core.lobbies.rematch, table.id, ann)
    assert (table.kind, table.status, len(table.seats)) == (TableKind.COMPUTER, Status.PLAYING, 6)


async def test_a_tournament_table_has_no_limit_no_cancelling_and_no_rematch(core):
    ann, bob = await core.people(2)
    for _ in range(TABLES_FOR_A_PERSON):
        await core.running(ann, bob)
    with refused("table-limit"):
        await core.running(ann, bob)
    table_id = await core.running(bob, ann, kind=TableKind.TOURNAMENT)
    assert await core.players(table_id) == [bob, ann]
    with refused("tournament-table"):
        await core.do(core.lobbies.cancel, table_id, bob, admin=True)
    await core.play(table_id, "1 resign")
    with refused("tournament-table"):
        await core.do(core.lobbies.rematch, table_id, bob)
