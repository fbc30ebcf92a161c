import asyncio
import json
from dataclasses import fields, replace
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.core.tables.changes import differ_by_moves
from bot.core.tables.model import Seat, Table
from bot.web.server.context import RequestContext
from bot.web.socket.hub import Hub, table_topic
from bot.web.socket.move_frame import MoveFrame
from tests.rig.secrecy import leaks
from tests.rig.site_clients import catch_up, play

#: Nothing validates these on their way out.
MOVE_FRAME = TypeAdapter(MoveFrame)


def kinds(socket):
    return [kind for text in socket.texts if (kind := json.loads(text)["type"]) != "reply"]


async def assert_same_table(token, client, socket):
    """As a page that is opened now, which is sent the whole table."""
    fresh = await client.watch(token, moves=False)
    whole = fresh.table | {"events": []}
    await socket.until(lambda: socket.table | {"events": []} == whole)
    await fresh.raw.close()


@pytest.mark.parametrize(
    ("seats", "setup"),
    [
        (2, {"variant": "simple", "clock": "60"}),
        (3, {"variant": "throw-in", "deck": "24", "clock": "60"}),
        (4, {"variant": "transfer", "deck": "24", "teams": "on", "showing": "on"}),
    ],
)
async def test_move_frames_add_up_to_what_whole_tables_say(site, seats, setup):
    clients = [await site.guest() for _ in range(seats + 1)]
    token, sockets = await site.deal(clients[:seats], **setup)
    sockets.append(await clients[-1].watch(token))
    whole = [await client.watch(token, moves=False) for client in clients]
    random = Random(1)
    while sockets[0].table["status"] == "playing":
        await play(site, token, sockets, random, moves=1)
        await catch_up(site, token, whole)
        if sockets[0].table["status"] == "playing":
            assert [one.table for one in sockets] == [one.table for one in whole]
    record = (await site.game(token)).record
    for short, long in zip(sockets, whole, strict=True):
        assert "move" not in kinds(long)
        assert kinds(short).count("move") > 2 * kinds(short).count("table")
        for text in short.texts:
            if (frame := json.loads(text))["type"] == "move":
                assert MOVE_FRAME.dump_python(MOVE_FRAME.validate_json(text), mode="json") == frame
        assert leaks(short.texts, record, short.table["seat"]) == []


async def test_someone_who_leaves_is_shown_no_more_of_the_hand(site):
    clients = [await site.guest() for _ in range(3)]
    token, sockets = await site.deal(clients, variant="throw-in")
    leaver = next(one for one in sockets if one.table["seat"] == 3)
    await leaver.move("resign")
    await leaver.until(lambda: leaver.table["leavers"])
    told = len(leaver.texts)
    await play(site, token, [one for one in sockets if one is not leaver], Random(1), moves=1)
    await catch_up(site, token, [leaver])
    assert leaks(leaver.texts[told:], (await site.game(token)).record, None) == []


async def test_a_change_between_two_moves_is_not_lost(site):
    clients = [await site.guest() for _ in range(2)]
    token, sockets = await site.deal(clients)
    await play(site, token, sockets, Random(1), moves=1)
    await (await site.guest("Cat")).call("tables/queue", table=token, wanted=True)
    await play(site, token, sockets, Random(1), moves=1)
    for client, socket in zip(clients, sockets, strict=True):
        await assert_same_table(token, client, socket)
        assert socket.table["queue"]["names"] == ["Cat"]


@pytest.mark.parametrize("moves", [True, False])
async def test_the_new_table_comes_before_the_reply_to_a_move(site, moves):
    token, sockets = await site.deal([await site.guest(), await site.guest()], moves)
    random = Random(1)
    await play(site, token, sockets, random, moves=1)
    for _ in range(4):
        await catch_up(site, token, sockets)
        mover = next(one for one in sockets if one.is_to_move)
        version = mover.table["version"]
        await mover.move(await mover.any_move(random))
        assert mover.table["version"] > version


async def test_a_player_who_turns_to_another_table_brings_none_of_it_along(site, monkeypatch):
    clients = [await site.guest() for _ in range(5)]
    token, sockets = await site.deal(clients[:2])
    other_table, _ = await site.deal(clients[2:4])
    spectator = await clients[4].watch(token)
    mover = next(one for one in sockets if one.is_to_move)
    waiting_id = await clients[1 - sockets.index(mover)].player_id()
    move = await mover.any_move(Random(1))
    again, read, held = RequestContext.again, asyncio.Event(), []

    async def slowly(visit):
        if visit.player.id != waiting_id or held:
            return await again(visit)
        held.append(visit)
        await read.wait()
        return replace(visit)

    monkeypatch.setattr(RequestContext, "again", slowly)
    await mover.move(move)
    await mover.ask("watch", table=other_table)
    await mover.until(lambda: mover.table["token"] == other_table)
    assert held
    read.set()
    await catch_up(site, token, [spectator])
    assert not any(other_table in text for text in spectator.texts)


async def test_a_tables_topic_is_touched_by_every_move(site):
    hub, heard = Hub(), []
    site.service.changes.watch(hub.watch_tables)
    token, sockets = await site.deal([await site.guest(), await site.guest()], clock="0")
    hub.listen(table_topic((await site.table(token)).id), lambda: heard.append(True))
    await play(site, token, sockets, Random(1), moves=3)
    assert len(heard) == 3


async def test_only_turns_and_clocks_count_as_moves(site):
    token, _ = await site.deal([await site.guest(), await site.guest()])
    table, other = await site.table(token), object()
    changed = {one.name: replace(table, **{one.name: other}) for one in fields(Table)}
    changed |= {one.name: table.with_seat(1, **{one.name: other}) for one in fields(Seat)}
    changed["seats"] = replace(table, seats=table.seats[:1])
    assert {name for name, after in changed.items() if differ_by_moves(table, after)} == {
        "version", "active_at", "turn", "seconds", "deadline", "reminded", "timeouts",
    }  # fmt: skip
