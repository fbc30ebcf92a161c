"""The site in this process, on real SQLite and a real port, and clients that speak its API."""

import asyncio
import hmac
import json
from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random
from urllib.parse import urlencode

import pytest
from aiohttp import ClientSession, WSMsgType, web

from bot.core.players.sessions import find_session
from bot.core.runtime.clock import SystemClock
from bot.core.service import Service
from bot.core.tournaments.schedule import parse_schedule
from bot.core.tournaments.service import Tournaments
from bot.storage import open_database
from bot.web.server.listener import listening
from bot.web.server.options import Rate, SiteLimits, SiteOptions
from bot.web.site import add_site
from tests.rig.process import free_port

BOT_TOKEN = "123456:made-up-for-tests"
PATIENCE = 60
#: Values that fit no field.
JUNK = [None, True, -1, 2**70, 1.5, "", "x" * 300, "\ud800", "'; --", [], [[]], {}, {"6S": 1}]
#: Tests play faster than people do. Those of the limits set their own.
UNHURRIED = SiteLimits(
    requests_of_an_address=Rate(10**6, 10**6),
    requests_of_a_player=Rate(10**6, 10**6),
    messages_of_a_socket=Rate(10**6, 10**6),
    guests_of_an_address=Rate(10**6, 10**6),
)


def init_data(user_id, auth_date, *, token=BOT_TOKEN, name="Tanya", language="en", **more):
    """Signed as Telegram's documentation of Mini Apps describes."""
    user = json.dumps({"id": user_id, "first_name": name, "language_code": language})
    fields = {"auth_date": str(int(auth_date)), "signature": "c2ln", "user": user, **more}
    checked = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.new(b"WebAppData", token.encode(), "sha256").digest()
    return urlencode(fields | {"hash": hmac.new(secret, checked.encode(), "sha256").hexdigest()})


class RefusalError(Exception):
    def __init__(self, error, status=None):
        super().__init__(error["code"])
        self.code, self.text, self.status = error["code"], error["text"], status


class Venue:
    def __init__(self, folder, clock=None, *, schedule="off", limits=None, **options):
        self.database = folder / "durak.db"
        self.clock = clock or SystemClock()
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._schedule = parse_schedule(schedule)
        options = {"bot_token": BOT_TOKEN, "bot_username": "durak_test_bot", **options}
        self._options = SiteOptions(**options, limits=replace(UNHURRIED, **limits or {}))
        self._random = Random(7)
        self._sockets = []
        self._running = AsyncExitStack()

    async def __aenter__(self):
        self.http = ClientSession()
        await self.start()
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        await self.http.close()
        await self.stop()

    async def start(self):
        stack = self._running
        self.store = await stack.enter_async_context(open_database(self.database))
        self.service = Service(self.store, self.clock, random=self._random)
        self.tournaments = Tournaments(self.service, self._schedule)
        stack.push_async_callback(self.service.stop)
        stack.push_async_callback(self.tournaments.stop)
        app = web.Application()
        add_site(app, self.service, self.tournaments, self._options)
        await stack.enter_async_context(listening(app, "127.0.0.1", self.port))
        self.service.start()

    async def stop(self):
        await self._running.aclose()

    async def post(self, name, body=None, headers=None):
        async with self.http.post(f"{self.url}/api/{name}", json=body or {}, headers=headers) as r:
            answer = await r.json()
        if "error" in answer:
            raise RefusalError(answer["error"], r.status)
        return answer

    async def open_socket(self, url=None, **options):
        raw = await self.http.ws_connect(f"{url or self.url}/api/socket", **options)
        self._sockets.append(raw)
        return Socket(raw)

    async def guest(self, name=None, headers=None, **credentials):
        client = Client(self, await self.post("session", credentials, headers))
        if name:
            await client.call("profile/rename", name=name)
        return client

    async def telegram_user(self, user_id, **details):
        return await self.guest(initData=init_data(user_id, self.clock.now(), **details))

    async def table(self, token):
        return await self.store.read.tables.by_token(token)

    async def game(self, token):
        return await self.store.read.games.get((await self.table(token)).id)

    async def deal(self, clients, **setup):
        """Seats them at a new table, each watching it. Returns its token and their sockets."""
        setup = {"seats": str(len(clients)), **setup}
        token = (await clients[0].call("tables/open", setup=setup))["table"]
        for client in clients[1:]:
            await client.call("tables/join", table=token)
        return token, [await client.watch(token) for client in clients]


class Client:
    def __init__(self, venue, welcome):
        self.venue = venue
        self.welcome = welcome
        self.token = welcome["token"]

    async def call(self, call, /, **body):
        return await self.venue.post(call, body, {"Authorization": f"Bearer {self.token}"})

    async def player_id(self):
        session = await find_session(self.venue.store.read, self.token, self.venue.clock.now())
        return session.player_id

    async def connect(self, url=None, **options):
        socket = await self.venue.open_socket(url, **options)
        await socket.raw.send_json({"type": "hello", "token": self.token})
        await socket.until(lambda: socket.me)
        return socket

    async def watch(self, token, url=None):
        socket = await self.connect(url)
        await socket.ask("watch", table=token)
        await socket.until(lambda: socket.table)
        return socket


class Socket:
    """It reads only while it is waiting for something."""

    def __init__(self, raw):
        self.raw = raw
        self.texts = []
        self.frames = []
        self._latest = {}
        self._asked = 0

    @property
    def me(self):
        return self._latest.get("me")

    @property
    def table(self):
        return self._latest.get("table")

    def last(self, kind):
        return self._latest.get(kind)

    async def until(self, found):
        async with asyncio.timeout(PATIENCE):
            while not (result := found()):
                message = await self.raw.receive()
                if message.type is not WSMsgType.TEXT:
                    raise ConnectionResetError(self.raw.close_code)
                self.texts.append(message.data)
                self.frames.append(frame := message.json())
                self._latest[frame["type"]] = frame
                if frame["type"] == "closing":
                    raise RefusalError(frame["error"])
        return result

    async def send(self, text):
        """Any text; returns the reply."""
        self._latest.pop("reply", None)
        await self.raw.send_str(text)
        return await self.until(lambda: self.last("reply"))

    async def ask(self, kind, **fields):
        self._asked += 1
        reply = await self.send(json.dumps({"type": kind, "id": self._asked, **fields}))
        if "error" in reply:
            raise RefusalError(reply["error"])
        assert reply["id"] == self._asked
        return reply

    async def move(self, move, **changes):
        own = {name: self.table[name] for name in ("seat", "version")}
        await self.ask("move", table=self.table["token"], move=move, **own | changes)

    async def select(self, cards):
        return (await self.ask("select", table=self.table["token"], cards=cards))["choice"]

    @property
    def is_to_move(self):
        return self.table["game"]["seats"][self.table["seat"] - 1]["toMove"]

    async def any_move(self, random):
        """Built card by card from what the server offers, as the page does."""
        choice = self.table["game"]["choice"]
        if choice["decline"] and (not choice["playable"] or random.random() < 0.15):
            return choice["decline"]["move"]
        while choice["playable"] and (not choice["moves"] or random.random() < 0.4):
            choice = await self.select([*choice["cards"], random.choice(choice["playable"])])
        return random.choice(choice["moves"])["move"]


async def catch_up(venue, token, sockets):
    version = (await venue.table(token)).version
    for socket in sockets:
        await socket.until(lambda socket=socket: socket.table["version"] >= version)


async def play(venue, token, sockets, random, moves=10**4):
    """Random moves until the game is over, or this many have been made."""
    for _ in range(moves):
        await catch_up(venue, token, sockets)
        movers = [one for one in sockets if one.table["seat"] and one.is_to_move]
        if not movers:
            return
        await movers[0].move(await movers[0].any_move(random))
    await catch_up(venue, token, sockets)


async def eventually(condition):
    """For what the server does by itself after an answer."""
    async with asyncio.timeout(PATIENCE):
        while not (result := await condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result


async def refusal(call):
    """The code with which the server refuses."""
    with pytest.raises(RefusalError) as raised:
        await call
    return raised.value.code
