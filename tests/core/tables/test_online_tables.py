import asyncio

import pytest

from bot.core.notices import SeatLost, StillThere
from bot.core.runtime.errors import RefusedError
from bot.core.tables.admission import TABLES_FOR_A_PERSON
from bot.core.tables.listings import by_link, my_tables, open_tables, running_games, watchable
from bot.core.tables.lobbies import HOLD_SECONDS
from bot.core.tables.model import Status, TableKind
from bot.core.tables.seating import SILENT_SECONDS
from bot.core.tables.store import TableFilter
from engine import Variant
from engine.ai import Level
from tests.core.club import refused


async def listed(hall, viewer, lister=open_tables, **options):
    return [one.table.id for one in (await lister(hall.read, viewer, **options)).items]


async def test_open_tables_are_the_public_lobbies_of_others_with_filters_and_pages(hall):
    ann, bob = await hall.people(2)
    await hall.table_for(2, ann)
    one = await hall.table_for(2, ann, public=True)
    two = await hall.table_for(3, ann, variant=Variant.TRANSFER, public=True)
    three = await hall.table_for(3, ann, clock=0, public=True)
    assert await listed(hall, bob) == await listed(hall, None) == [three, two, one]
    assert await listed(hall, ann) == []
    assert await listed(hall, bob, wanted=TableFilter(variant=Variant.TRANSFER)) == [two]
    assert await listed(hall, bob, wanted=TableFilter(seats=3, clock=False)) == [three]
    assert await listed(hall, bob, page=-1, size=2) == [three, two]
    last = await open_tables(hall.read, bob, page=10**30, size=2)
    assert (last.number, last.pages, last.total, last.items[0].table.id) == (1, 2, 3, one)
    assert len(await my_tables(hall.read, ann)) == 4


async def test_a_damaged_table_does_not_spoil_the_list(hall):
    ann, bob = await hall.people(2)
    good, bad = [await hall.table_for(2, ann, public=True) for _ in range(2)]
    hall.sql("UPDATE tables SET setup = '{' WHERE id = ?", bad)
    await hall.restart()
    assert await listed(hall, bob) == [good]


async def test_a_groups_table_is_listed_only_if_its_host_asks_and_its_rematch_is_not(hall):
    table_id, host, guest = await hall.lobby(2)
    [stranger] = await hall.people(1)
    with refused("host-only"):
        await hall.do(hall.lobbies.set_public, table_id, guest, True)
    assert await listed(hall, stranger) == []
    await hall.do(hall.lobbies.set_public, table_id, host, True)
    assert await listed(hall, stranger) == [table_id]
    await hall.do(hall.lobbies.start, table_id, host)
    assert await listed(hall, stranger) == []
    assert await listed(hall, stranger, running_games) == [table_id]
    await hall.play(table_id, "1 resign")
    assert not (await hall.do(hall.lobbies.rematch, table_id, host)).public


async def test_a_banned_member_neither_sees_nor_joins_the_groups_table(hall):
    table_id, host = await hall.lobby(1)
    [banned] = await hall.people(1)
    table = await hall.table(table_id)
    await hall.do(lambda tx: tx.groups.set_banned(table.group_id, banned, True))
    with refused("table-unavailable"):
        await by_link(hall.read, table.token, banned)
    await hall.do(hall.lobbies.set_public, table_id, host, True)
    assert await listed(hall, banned) == []
    with refused("table-unavailable"):
        await hall.do(hall.lobbies.join, table_id, banned)


async def test_a_block_hides_and_closes_a_table_both_ways(hall):
    ann, bob = await hall.people(2)
    await hall.block(ann, bob)
    for host, guest in (ann, bob), (bob, ann):
        table_id = await hall.table_for(3, host, public=True)
        assert await listed(hall, guest) == []
        with refused("table-unavailable"):
            await hall.do(hall.lobbies.join, table_id, guest)


async def test_a_table_is_watched_by_its_players_by_its_link_or_if_public(hall):
    ann, bob, cat = await hall.people(3)
    table = await hall.table(await hall.running(ann, bob))
    for token in None, "wrong", "ключ":
        with refused("table-unavailable"):
            await watchable(hall.read, table.id, cat, token)
    with refused("table-closed"):
        await by_link(hall.read, "\ud800", cat)
    assert await watchable(hall.read, table.id, ann) == table
    assert await by_link(hall.read, table.token, cat) == table
    assert await watchable(hall.read, await hall.running(ann, bob, public=True), None)


async def test_of_two_who_race_for_the_last_seat_one_gets_it(hall):
    ann, *racers = await hall.people(3)
    table_id = await hall.table_for(2, ann, public=True)
    joins = [hall.do(hall.lobbies.join, table_id, racer) for racer in racers]
    won, lost = await asyncio.gather(*joins, return_exceptions=True)
    assert won.status is Status.PLAYING
    assert isinstance(lost, RefusedError)
    assert lost.code == "already-started"


async def test_a_table_that_fills_long_after_asks_the_silent_and_starts_on_their_answer(hall):
    ann, bob, cat = await hall.people(3)
    table_id = await hall.table_for(3, ann, bob)
    await hall.wait(SILENT_SECONDS + 1)
    await hall.do(hall.lobbies.still_here, table_id, bob)
    await hall.restart()
    assert (await hall.do(hall.lobbies.join, table_id, cat)).status is Status.LOBBY
    assert [notice.player_id for notice in hall.heard(StillThere)] == [ann]
    await hall.restart()
    assert (await hall.do(hall.lobbies.join, table_id, ann)).status is Status.PLAYING


async def test_a_silent_host_loses_the_seat_and_the_next_one_hosts(hall):
    ann, bob = await hall.people(2)
    table_id = await hall.table_for(2, ann)
    await hall.wait(SILENT_SECONDS + 1)
    await hall.do(hall.lobbies.join, table_id, bob)
    await hall.wait(HOLD_SECONDS)
    table = await hall.table(table_id)
    assert (table.host_id, table.starting, await hall.players(table_id)) == (bob, False, [bob])
    assert [notice.player_id for notice in hall.heard(SeatLost)] == [ann]


async def test_a_start_with_free_seats_waits_for_everyone_who_was_asked(hall):
    ann, bob, cat, dan = await hall.people(4)
    table_id = await hall.table_for(5, ann, bob, cat)
    await hall.wait(SILENT_SECONDS + 1)
    await hall.do(hall.lobbies.start, table_id, ann)
    assert (await hall.do(hall.lobbies.join, table_id, bob)).status is Status.LOBBY
    for action, player in (hall.lobbies.start, ann), (hall.lobbies.join, dan):
        with refused("checking-seats"):
            await hall.do(action, table_id, player)
    assert (await hall.do(hall.lobbies.join, table_id, cat)).setup.rules.players == 3


async def test_the_one_who_was_asked_keeps_the_lobby_when_the_newcomer_leaves(hall):
    ann, bob = await hall.people(2)
    table_id = await hall.table_for(2, ann)
    await hall.wait(SILENT_SECONDS + 1)
    await hall.do(hall.lobbies.join, table_id, bob)
    assert (await hall.do(hall.lobbies.leave, table_id, bob)).status is Status.LOBBY
    await hall.wait(HOLD_SECONDS)
    assert (await hall.table(table_id)).status is Status.DESERTED


async def test_a_table_without_a_clock_asks_nobody(hall):
    ann, bob = await hall.people(2)
    table_id = await hall.table_for(2, ann, clock=0)
    await hall.wait(SILENT_SECONDS + 1)
    assert (await hall.do(hall.lobbies.join, table_id, bob)).status is Status.PLAYING


@pytest.mark.parametrize("kind", [TableKind.PRIVATE, TableKind.QUICK])
async def test_a_rematch_keeps_the_kind(hall, kind):
    ann, bob = await hall.people(2)
    table_id = await hall.finished(ann, bob, kind=kind, public=True)
    await hall.do(hall.lobbies.rematch, table_id, bob)
    assert await listed(hall, None) == []
    table = await hall.do(hall.lobbies.rematch, table_id, ann)
    assert (table.kind, table.public, table.status) == (kind, True, Status.PLAYING)


async def test_a_game_against_the_computer_has_no_clock_and_its_rematch_starts_at_once(hall):
    [ann] = await hall.people(1)
    with refused("no-such-option"):
        await hall.do(hall.lobbies.against_computer, ann, Level.EASY, Variant.SIMPLE, 6)
    await hall.service.stop()
    table = await hall.do(hall.lobbies.against_computer, ann, Level.EASY, Variant.THROW_IN, 6)
    assert (table.setup.turn_seconds, len(table.seats)) == (0, 6)
    await hall.play(table.id, f"{table.number_of(ann)} resign")
    table = await hall.do(hall.lobbies.rematch, table.id, ann)
    assert (table.kind, table.status, len(table.seats)) == (TableKind.COMPUTER, Status.PLAYING, 6)


async def test_a_tournament_table_has_no_limit_no_cancelling_and_no_rematch(hall):
    ann, bob = await hall.people(2)
    for _ in range(TABLES_FOR_A_PERSON):
        await hall.running(ann, bob)
    with refused("table-limit"):
        await hall.running(ann, bob)
    table_id = await hall.running(bob, ann, kind=TableKind.TOURNAMENT)
    assert await hall.players(table_id) == [bob, ann]
    with refused("tournament-table"):
        await hall.do(hall.lobbies.cancel, table_id, bob, admin=True)
    await hall.play(table_id, "1 resign")
    with refused("tournament-table"):
        await hall.do(hall.lobbies.rematch, table_id, bob)
