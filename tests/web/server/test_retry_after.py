import pytest
from aiohttp import ClientSession, WSServerHandshakeError, web

from bot.core.runtime.rate_limits import Rate
from bot.web.server.health import add_health
from bot.web.server.listener import add_webhook, listening
from tests.rig.site import SiteDriver


async def test_a_rate_says_when_it_allows_the_next_request(tmp_path):
    async with SiteDriver(tmp_path, limits={"guests_of_an_address": Rate(1 / 3600, 1)}) as site:
        async with site.http.post(f"{site.url}/api/session") as allowed:
            assert "Retry-After" not in allowed.headers
        async with site.http.post(f"{site.url}/api/session") as refused:
            assert refused.status == 429
            assert 3000 < int(refused.headers["Retry-After"]) <= 3600


async def test_a_socket_that_is_turned_away_is_told_when_to_come_back(tmp_path):
    async with SiteDriver(tmp_path, limits={"sockets": 0}) as site:
        with pytest.raises(WSServerHandshakeError) as raised:
            await site.open_socket()
    assert (raised.value.status, raised.value.headers["Retry-After"]) == (429, "5")


async def test_so_are_telegram_and_a_monitor(core):
    app = web.Application()
    add_health(app, core.store, {"intake": lambda: False})
    add_webhook(app, "right", print, is_ready=lambda: False)
    secret = {"X-Telegram-Bot-Api-Secret-Token": "right"}
    async with listening(app, "127.0.0.1", 0) as url, ClientSession(url, headers=secret) as http:
        for answer in (await http.get("/healthz"), await http.post("/telegram")):
            assert (answer.status, answer.headers["Retry-After"]) == (503, "5")
