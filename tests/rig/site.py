"""The web table in this process on a real port, and clients that speak its API."""

import asyncio
import hmac
import json
from dataclasses import replace
from functools import cached_property
from random import Random
from urllib.parse import urlencode

from aiohttp import ClientSession, web

from bot.core.runtime.rate_limits import Rate
from bot.web.server.listener import listening
from bot.web.server.options import SiteLimits, SiteOptions
from bot.web.site import add_site
from tests.rig.driver import Driver
from tests.rig.process import free_port
from tests.rig.site_clients import Client, RefusalError, Socket

BOT_TOKEN = "123456:made-up-for-tests"
#: Values that fit no field.
JUNK = [None, True, -1, 2**70, 1.5, "", "x" * 300, "\ud800", "'; --", [], [[]], {}, {"6S": 1}]
#: Tests play faster than people do. Those of the limits set their own.
NO_RATE_LIMITS = SiteLimits(
    requests_of_an_address=Rate(10**6, 10**6),
    requests_of_a_player=Rate(10**6, 10**6),
    messages_of_a_socket=Rate(10**6, 10**6),
    guests_of_an_address=Rate(10**6, 10**6),
)


def init_data(
    user_id, auth_date, *, token=BOT_TOKEN, name="Tanya", language="en", may_write=False, **more
):
    """Signed as Telegram's documentation of Mini Apps describes."""
    permission = {"allows_write_to_pm": True} if may_write else {}
    user = json.dumps({"id": user_id, "first_name": name, "language_code": language} | permission)
    fields = {"auth_date": str(int(auth_date)), "signature": "c2ln", "user": user, **more}
    checked = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.new(b"WebAppData", token.encode(), "sha256").digest()
    return urlencode(fields | {"hash": hmac.new(secret, checked.encode(), "sha256").hexdigest()})


class SiteClients:
    """Of the web table that the driver `server` runs."""

    def __init__(self, server):
        self.server = server
        self._sockets = []

    @cached_property
    def http(self):
        return ClientSession()

    async def disconnect(self):
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        await self.http.close()

    async def post(self, name, body=None, headers=None):
        async with self.http.post(
            f"{self.server.url}/api/{name}", json=body or {}, headers=headers
        ) as r:
            answer = await r.json()
        if "error" in answer:
            raise RefusalError(answer["error"], r.status)
        return answer

    async def open_socket(self, url=None, **options):
        raw = await self.http.ws_connect(f"{url or self.server.url}/api/socket", **options)
        self._sockets.append(raw)
        return Socket(raw)

    async def guest(self, name=None, headers=None, **credentials):
        client = Client(self, await self.post("session", credentials, headers))
        if name:
            await client.call("profile/rename", name=name)
        return client

    async def telegram_user(self, user_id, **details):
        details = {"token": self.server.bot_token, **details}
        return await self.guest(initData=init_data(user_id, self.server.clock.now(), **details))

    async def table(self, token):
        return await self.server.read.tables.by_token(token)

    async def game(self, token):
        return await self.server.read.games.get((await self.table(token)).id)

    async def deal(self, clients, moves=True, **setup):
        """Seats them at a new table, each watching it. Returns its token and their sockets."""
        setup = {"seats": str(len(clients)), **setup}
        token = (await clients[0].call("tables/open", setup=setup))["table"]
        for client in clients[1:]:
            await client.call("tables/join", table=token)
        return token, [await client.watch(token, moves=moves) for client in clients]


class SiteDriver(Driver, SiteClients):
    """The service with its web table and no chat."""

    bot_token = BOT_TOKEN

    def __init__(self, folder, clock=None, *, schedule="off", limits=None, random=None, **options):
        Driver.__init__(self, folder / "durak.db", random or Random(7), clock, schedule)
        SiteClients.__init__(self, self)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        options = {"bot_token": BOT_TOKEN, "bot_username": "durak_test_bot", **options}
        self._options = SiteOptions(**options, limits=replace(NO_RATE_LIMITS, **limits or {}))

    def set_timeout(self, name, seconds):
        """For a short one that must not catch the test's own preparations on a slow machine."""
        object.__setattr__(self._options.limits, name, seconds)

    async def __aexit__(self, *_):
        await self.disconnect()
        await self.stop()

    async def _open(self, stack):
        await super()._open(stack)
        app = web.Application()
        add_site(app, self.service, self.tournament_service, self._options)
        listener = listening(app, "127.0.0.1", self.port, self._options.limits)
        await stack.enter_async_context(listener)
        self.service.start()
