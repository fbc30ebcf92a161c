import asyncio

from bot.core.matchmaking.model import Ticket
from bot.core.tables.model import Status, TableKind
from bot.core.tables.options import Setup
from engine import Variant
from engine.ai import Level
from tests.rig.core import refused


async def test_a_new_game_is_refused_while_the_queue_is_long_and_no_longer(core, overload):
    overload(seconds=0.01, queue=1)
    ann, bob, eve = await core.people(3)
    running = await core.running(ann, bob)
    async with core.store.transaction():
        opening = asyncio.create_task(core.do(core.lobbies.open_private, eve))
        move = asyncio.create_task(core.do(core.service.play.leave, running, 2))
        await asyncio.sleep(0)
        await asyncio.sleep(0.02)
    with refused("busy"):
        await opening
    assert (await move).status is Status.FINISHED
    assert (await core.do(core.lobbies.open_private, eve)).status is Status.LOBBY


async def test_a_stall_that_kept_only_a_few_waiting_refuses_nobody(core, overload):
    overload(seconds=0.01, queue=2)
    people = await core.people(2)
    async with core.store.transaction():
        openings = [core.do(core.lobbies.open_private, one) for one in people]
        opened = asyncio.gather(*openings)
        await asyncio.sleep(0.02)
    assert [table.status for table in await opened] == [Status.LOBBY] * 2


async def test_every_way_to_a_new_game_is_closed(core, overload):
    ann, bob = await core.people(2)
    group, over = await core.group(), await core.finished(ann, bob)
    await core.wait()
    overload()
    for action, *arguments in (
        (core.lobbies.open_private, ann),
        (core.lobbies.open_in_group, ann, group),
        (core.lobbies.against_computer, ann, Level.EASY, Variant.SIMPLE, 2),
        (core.lobbies.rematch, over, ann),
        (core.queue.enter, ann),
        (core.service.invitations.send, ann, bob),
    ):
        with refused("busy"):
            await core.do(action, *arguments)
    assert await core.read.tables.live_of_player(ann) == []
    assert core.service.overload.refusals == 6


async def test_an_open_lobby_deals_and_its_match_is_played_out(core, overload):
    ann, bob = await core.people(2)
    table = await core.do(core.lobbies.open, ann, Setup(match=2).with_players(2))
    overload()
    table = await core.do(core.lobbies.join, table.id, bob)
    await core.play(table.id, f"{table.number_of(bob)} resign")
    await core.do(core.lobbies.rematch, table.id, ann)
    table = await core.do(core.lobbies.rematch, table.id, bob)
    await core.play(table.id, f"{table.number_of(bob)} resign")
    with refused("busy"):
        await core.do(core.lobbies.rematch, table.id, ann)


async def test_searches_that_have_begun_may_change_and_are_paired(core, overload):
    ann, bob = await core.people(2)
    await core.do(core.queue.enter, ann, Variant.SIMPLE)
    assert isinstance(await core.do(core.queue.enter, bob, Variant.TRANSFER), Ticket)
    overload()
    assert (await core.do(core.queue.enter, bob, Variant.SIMPLE)).kind is TableKind.QUICK


async def test_a_tournament_deals_its_rounds(core, overload):
    people = await core.people(4)
    overload()
    await core.tournaments.started("knockout", people)
    for player in people:
        (table,) = await core.read.tables.live_of_player(player)
        assert table.status is Status.PLAYING
