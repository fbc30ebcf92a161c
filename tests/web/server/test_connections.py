import asyncio
from contextlib import suppress

import pytest

from tests.rig.raw_http import RawClients
from tests.rig.site import SiteDriver

pytestmark = pytest.mark.usefixtures("no_errors", "no_library_errors")

WHOLE = b"HEAD / HTTP/1.1\r\nHost: here\r\n\r\n"
UNFINISHED = {
    "silent": b"",
    "half a head": b"GET / HTTP/1.1\r\nHost: he",
    "half a body": b"POST /api/session HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n{",
}
unfinished = pytest.mark.parametrize("sent", UNFINISHED.values(), ids=UNFINISHED)


@unfinished
async def test_a_request_that_never_arrives_whole_loses_its_connection(tmp_path, sent):
    limits = {"request_seconds": 0.05}
    async with SiteDriver(tmp_path, limits=limits) as site, RawClients(site.url) as raw:
        assert await (await raw.open(sent)).status() is None


async def test_a_byte_now_and_then_buys_no_time(tmp_path):
    limits = {"request_seconds": 0.1}
    async with SiteDriver(tmp_path, limits=limits) as site, RawClients(site.url) as raw:
        client = await raw.open(b"GET /")
        ended = asyncio.create_task(client.status())
        while not ended.done():
            with suppress(ConnectionError):
                await client.send(b"a")
            await asyncio.wait([ended], timeout=0.01)
        assert ended.result() is None


async def test_a_connection_may_rest_between_requests_but_not_within_one(site):
    async with RawClients(site.url) as raw:
        socket = await (await site.guest()).connect()
        resting, stalling = await raw.open(WHOLE), await raw.open(WHOLE)
        assert await resting.status() == await stalling.status() == 200
        site.set_timeout("request_seconds", 0.05)
        await socket.ask("ping")
        await stalling.send(UNFINISHED["half a head"])
        assert await stalling.status() is None
        site.set_timeout("request_seconds", 600)
        await resting.send(WHOLE)
        assert await resting.status() == 200
        await socket.ask("ping")


async def test_a_connection_that_rests_too_long_is_closed(tmp_path):
    limits = {"idle_seconds": 0.05}
    async with SiteDriver(tmp_path, limits=limits) as site, RawClients(site.url) as raw:
        client = await raw.open(WHOLE)
        assert [await client.status(), await client.status()] == [200, None]


@unfinished
async def test_those_who_ask_for_nothing_push_out_only_each_other(tmp_path, sent):
    limits = {"connections": 6, "request_seconds": 600, "greeting_seconds": 600}
    async with SiteDriver(tmp_path, limits=limits) as site, RawClients(site.url) as raw:
        socket = await (await site.guest()).connect()
        crowd = [await raw.open(sent) for _ in range(20)]
        assert [await client.status() for client in crowd[:15]] == [None] * 15
        await socket.ask("ping")
        await (await (await site.guest()).connect()).ask("ping")


async def test_a_request_that_waits_for_the_database_keeps_its_connection(tmp_path):
    async with SiteDriver(tmp_path, limits={"connections": 3}) as site, RawClients(site.url) as raw:
        async with site.store.transaction():
            waiting = await raw.open(UNFINISHED["half a body"] + b"       }")
            assert await (await raw.open(WHOLE)).status() == 200
            crowd = [await raw.open() for _ in range(5)]
            assert [await client.status() for client in crowd[:3]] == [None] * 3
        assert await waiting.status() == 200
