"""One player's calls to the web API, and their socket."""

import asyncio
import json

import pytest
from aiohttp import WSMsgType

from bot.core.players.sessions import find_session
from bot.web.socket.writer import SocketWriter
from tests.rig.driver import PATIENCE


class RefusalError(Exception):
    def __init__(self, error, status=None):
        super().__init__(error["code"])
        self.code, self.text, self.status = error["code"], error["text"], status


class Client:
    def __init__(self, site, welcome):
        self.site = site
        self.welcome = welcome
        self.token = welcome["token"]

    async def call(self, call, /, **body):
        return await self.site.post(call, body, {"Authorization": f"Bearer {self.token}"})

    async def player_id(self):
        server = self.site.server
        session = await find_session(server.read, self.token, server.clock.now())
        return session.player_id

    async def connect(self, url=None, moves=True, **options):
        socket = await self.site.open_socket(url, **options)
        await socket.raw.send_json({"type": "hello", "token": self.token, "moves": moves})
        await socket.until(lambda: socket.me)
        return socket

    async def watch(self, token, url=None, moves=True):
        socket = await self.connect(url, moves)
        await socket.ask("watch", table=token)
        await socket.until(lambda: socket.table)
        return socket


def after_moves(table, frame):
    assert table["token"] == frame["token"]
    return table | {
        "version": frame["version"],
        "events": frame["events"],
        "seats": [seat | turn for seat, turn in zip(table["seats"], frame["turns"], strict=True)],
        "game": table["game"] | frame["board"] | frame["own"],
    }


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

    def take(self, text):
        """A `move` frame is taken as the table that it makes."""
        self.texts.append(text)
        frame = json.loads(text)
        if frame["type"] == "move":
            frame = after_moves(self.table, frame)
        self.frames.append(frame)
        self._latest[frame["type"]] = frame
        return frame

    async def until(self, found):
        async with asyncio.timeout(PATIENCE):
            while not (result := found()):
                message = await self.raw.receive()
                if message.type is not WSMsgType.TEXT:
                    raise ConnectionResetError(self.raw.close_code)
                frame = self.take(message.data)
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


async def catch_up(site, token, sockets):
    version = (await site.table(token)).version
    for socket in sockets:
        await socket.until(lambda socket=socket: socket.table["version"] >= version)


async def play(site, token, sockets, random, moves=10**4):
    """Random moves until the game is over, or this many have been made."""
    for _ in range(moves):
        await catch_up(site, token, sockets)
        movers = [one for one in sockets if one.table["seat"] and one.is_to_move]
        if not movers:
            return
        await movers[0].move(await movers[0].any_move(random))
    await catch_up(site, token, sockets)


async def refusal(call):
    """The code with which the server refuses."""
    with pytest.raises(RefusalError) as raised:
        await call
    return raised.value.code


def noting_writes(monkeypatch):
    """The messages that the server writes to any socket from now on, in order."""
    written = []

    def noting(write):
        return lambda writer, text: written.append(text) or write(writer, text)

    for name in ("offer", "send"):
        monkeypatch.setattr(SocketWriter, name, noting(getattr(SocketWriter, name)))
    return written
