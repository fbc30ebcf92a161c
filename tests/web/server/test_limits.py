import json
from random import Random

import pytest
from aiohttp import WSCloseCode, WSMsgType, WSServerHandshakeError

from bot.core.runtime.clock import SystemClock
from bot.core.runtime.rate_limits import Rate
from bot.web.socket.writer import SocketWriter
from tests.rig.driver import eventually
from tests.rig.relay import Relay
from tests.rig.site import SiteDriver
from tests.rig.site_clients import catch_up, play, refusal

pytestmark = pytest.mark.usefixtures("no_errors")

#: So slow that no test lives to see one more allowed.
NEVER = 1e-6


def behind(*addresses):
    return {"X-Forwarded-For": ", ".join(addresses)}


async def handshake_status(connecting):
    with pytest.raises(WSServerHandshakeError) as raised:
        await connecting
    return raised.value.status


@pytest.mark.parametrize(
    "origin", ["https://evil.example", "null", "https://durak.example.evil.io"]
)
async def test_another_sites_page_gets_neither_the_api_nor_a_socket(tmp_path, origin):
    async with SiteDriver(tmp_path, SystemClock(), public_url="https://durak.example/play") as site:
        guest = await site.guest(headers={"Origin": site.url})
        await guest.connect(origin="https://durak.example")
        assert await refusal(site.guest(headers={"Origin": origin})) == "refused-foreign-origin"
        headers = {"Origin": origin, "Authorization": f"Bearer {guest.token}"}
        assert await refusal(site.post("profile/erase", {}, headers)) == "refused-foreign-origin"
        assert await handshake_status(guest.connect(origin=origin)) == 403


async def test_the_page_runs_only_its_own_code_and_only_telegram_may_frame_it(site):
    async with site.http.get(site.url) as page:
        directives = [part.split() for part in page.headers["Content-Security-Policy"].split(";")]
    policy = {name: sources for name, *sources in directives}
    assert policy["default-src"] == ["'none'"]
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == ["'self'"]
    assert policy["frame-ancestors"] == ["'self'", "https://web.telegram.org"]


async def test_a_large_request_is_refused_whether_or_not_it_says_its_size(site):
    async def in_chunks():
        for _ in range(20):
            yield b" " * 1024

    for body in (b" " * 20_000, in_chunks()):
        async with site.http.post(f"{site.url}/api/session", data=body) as answer:
            assert answer.status == 413


async def test_a_large_message_closes_its_socket(site):
    socket = await (await site.guest()).connect()
    with pytest.raises(ConnectionResetError):
        await socket.send(json.dumps({"type": "ping", "padding": "x" * 3000}))
    assert socket.raw.close_code == WSCloseCode.MESSAGE_TOO_BIG


async def test_a_socket_that_does_not_say_who_it_is_is_closed(tmp_path):
    async with SiteDriver(tmp_path, SystemClock(), limits={"greeting_seconds": 0.05}) as site:
        silent = await site.open_socket()
        assert await refusal(silent.until(lambda: False)) == "refused-too-slow"


async def test_a_socket_needs_a_session_before_anything_else(site):
    for first, code in (
        ({"type": "hello", "token": "made-up"}, "refused-signed-out"),
        ({"type": "watch", "table": "any"}, "refused-malformed"),
    ):
        socket = await site.open_socket()
        assert await refusal(socket.send(json.dumps(first))) == code
        assert (await socket.raw.receive()).type is WSMsgType.CLOSE


async def test_a_flood_closes_that_socket_and_no_other(tmp_path):
    async with SiteDriver(
        tmp_path, SystemClock(), limits={"messages_of_a_socket": Rate(NEVER, 5)}
    ) as site:
        guest = await site.guest()
        flooding, calm = await guest.connect(), await guest.connect()
        for _ in range(4):
            await flooding.ask("ping")
        assert await refusal(flooding.ask("ping")) == "refused-too-fast"
        await calm.ask("ping")


async def test_requests_are_limited_for_each_player_and_each_address(tmp_path):
    limits = {"requests_of_a_player": Rate(NEVER, 1), "requests_of_an_address": Rate(NEVER, 5)}
    async with SiteDriver(tmp_path, SystemClock(), limits=limits, trusted_proxies=1) as site:
        first, second = await site.guest(), await site.guest()
        await first.call("profile")
        assert await refusal(first.call("profile")) == "refused-too-fast"
        await second.call("profile")
        assert await refusal(site.guest()) == "refused-too-fast"
        await site.guest(headers=behind("203.0.113.5"))


@pytest.mark.parametrize(
    ("proxies", "first", "second", "same"),
    [
        (0, ["203.0.113.1"], ["203.0.113.2"], True),
        (1, ["203.0.113.1"], ["203.0.113.2"], False),
        (1, ["198.51.100.1", "203.0.113.1"], ["198.51.100.2", "203.0.113.1"], True),
        (1, ["203.0.113.1:4001"], ["::ffff:203.0.113.1"], True),
        (1, ["2001:db8::1"], ["[2001:db8::2]:443"], True),
        (1, ["2001:db8::1"], ["2001:db8:0:1::1"], False),
        (1, ["nonsense"], ["other nonsense"], True),
        (2, ["203.0.113.1", "10.0.0.1"], ["203.0.113.2", "10.0.0.1"], False),
        (2, ["203.0.113.1"], ["203.0.113.2"], True),
    ],
)
async def test_new_guests_are_counted_by_the_address_that_a_trusted_proxy_saw(
    tmp_path, proxies, first, second, same
):
    limits = {"guests_of_an_address": Rate(NEVER, 1)}
    async with SiteDriver(tmp_path, SystemClock(), limits=limits, trusted_proxies=proxies) as site:
        guest = await site.guest(headers=behind(*first))
        if same:
            assert await refusal(site.guest(headers=behind(*second))) == "refused-too-many-guests"
        else:
            await site.guest(headers=behind(*second))
        assert (await site.guest(headers=behind(*first), token=guest.token)).token == guest.token


async def test_many_addresses_together_cannot_make_guests_without_end(tmp_path):
    async with SiteDriver(
        tmp_path, SystemClock(), limits={"guests": Rate(NEVER, 2)}, trusted_proxies=1
    ) as site:
        for number in (1, 2):
            await site.guest(headers=behind(f"203.0.113.{number}"))
        late = site.guest(headers=behind("203.0.113.3"))
        assert await refusal(late) == "refused-too-many-guests"
        await site.telegram_user(7)


async def test_sockets_are_limited_for_a_player_an_address_and_in_all(tmp_path):
    limits = {"sockets_of_a_player": 1, "sockets_of_an_address": 2, "sockets": 3}
    async with SiteDriver(tmp_path, SystemClock(), limits=limits, trusted_proxies=1) as site:
        guests = [await site.guest() for _ in range(4)]
        held = [await guests[0].connect(), await guests[1].connect()]
        assert await handshake_status(guests[2].connect()) == 429
        held.append(await guests[2].connect(headers=behind("203.0.113.1")))
        assert await handshake_status(guests[3].connect(headers=behind("203.0.113.2"))) == 429
        await held[1].raw.close()

        async def second_socket():
            try:
                return await refusal(guests[0].connect())
            except WSServerHandshakeError:
                return None

        assert await eventually(second_socket) == "refused-too-many-sockets"


async def long_game(site, relay):
    """Four seats with a spectator behind the relay, which has stalled."""
    clients = [await site.guest() for _ in range(5)]
    token, sockets = await site.deal(clients[:4], variant="transfer", deck="52", passing="manual")
    slow = await clients[4].watch(token, relay.url)
    relay.flowing.clear()
    return token, sockets, slow, await clients[4].player_id()


async def test_a_stalled_socket_delays_nobody_and_then_jumps_to_the_present(tmp_path):
    limits = {"send_seconds": 600}
    async with SiteDriver(tmp_path, limits=limits) as site, Relay(site.port) as relay:
        token, sockets, slow, _ = await long_game(site, relay)
        await play(site, token, sockets, Random(2), moves=80)
        relay.flowing.set()
        await catch_up(site, token, [slow])
        versions = sorted({frame["version"] for frame in slow.frames if frame["type"] == "table"})
        assert versions[-1] == 80
        assert versions[-2] < 60


async def test_a_socket_that_stalls_on_a_move_is_dropped_though_no_frame_follows(
    tmp_path, monkeypatch
):
    writers, offer = [], SocketWriter.offer
    monkeypatch.setattr(
        SocketWriter, "offer", lambda *given: writers.append(given[0]) or offer(*given)
    )
    async with (
        SiteDriver(tmp_path, limits={"send_seconds": 0.2}) as site,
        Relay(site.port) as relay,
    ):
        client = await site.guest()
        token = (await client.call("tables/open"))["table"]
        await client.watch(token, relay.url)
        relay.flowing.clear()
        assert offer(writers[0], b" " * 20_000_000)
        table, player_id = await site.table(token), await client.player_id()

        async def gone():
            return not site.service.presence.is_on_web(player_id, table.id)

        await eventually(gone)
        relay.cut()


async def test_a_socket_that_stays_stalled_is_dropped(tmp_path):
    limits = {"send_seconds": 0.2}
    async with SiteDriver(tmp_path, limits=limits) as site, Relay(site.port) as relay:
        token, _, slow, player_id = await long_game(site, relay)
        table = await site.table(token)
        assert site.service.presence.is_on_web(player_id, table.id)

        async def gone():
            await slow.raw.send_json({"type": "watch", "table": token})
            return not site.service.presence.is_on_web(player_id, table.id)

        await eventually(gone)
