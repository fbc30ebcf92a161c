"""The load on the web table: dealt games whose moves are known beforehand, and their sockets."""

import asyncio
import re
import sqlite3
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from bot.core.players.sessions import admit_guest, find_session
from bot.core.runtime.clock import SystemClock
from bot.core.service import Service
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from bot.storage import open_database
from engine import Card, Played, Rules, apply, deal, parse_cards, view_of
from engine.ai import Level, choose_move
from tests.rig.process import clean_environment, free_port

PATIENCE = 120
# Parsing whole frames would make the load cost more than the server.
_VERSION = re.compile(r'"version": ?(\d+)')


class Seated(NamedTuple):
    table: str
    #: By seat.
    sessions: Sequence[str]
    moves: Sequence[Played]


class Server(NamedTuple):
    url: str
    pid: int
    is_relay: bool = False
    #: The first release has no `move` frames, and refuses to be asked for them.
    has_move_frames: bool = True


class Page:
    """A socket that keeps reading, as a browser does."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self._version = -1
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def reach(self, version: int) -> None:
        async with asyncio.timeout(PATIENCE):
            while self._version < version:
                self._news.clear()
                await self._news.wait()

    async def _read(self) -> None:
        async for message in self.socket:
            if found := _VERSION.search(message.data):
                # The relay sends a move back as it came.
                self._version = int(found[1]) + message.data.startswith('{"type": "move"')
                self._news.set()


@dataclass
class WebLoad:
    server: Server
    http: ClientSession
    random: Random = field(default_factory=lambda: Random(1))
    pages: list[Page] = field(default_factory=list)
    #: From each move to the opponent's frame, in seconds.
    waits: list[float] = field(default_factory=list)

    async def open_page(self, table: str, session: str) -> Page:
        url = f"{self.server.url}/api/socket?room={table}"
        page = Page(await self.http.ws_connect(url, headers=_address(len(self.pages))))
        self.pages.append(page)
        if not self.server.is_relay:
            moves = {"moves": True} if self.server.has_move_frames else {}
            await page.socket.send_json({"type": "hello", "token": session, **moves})
            await page.socket.send_json({"type": "watch", "id": 1, "table": table})
            await page.reach(0)
        return page

    async def sit_down(self, one: Seated) -> list[Page]:
        return [await self.open_page(one.table, session) for session in one.sessions]

    async def play(self, one: Seated, pages: Sequence[Page], gap: float = 0) -> None:
        """A move every `gap` seconds on average, once the last has reached the opponent."""
        for version, (seat, move) in enumerate((each.seat, each.move) for each in one.moves):
            if gap:
                await asyncio.sleep(gap * (self.random.random() + (0.5 if version else 0)))
            await pages[seat - 1].reach(version or -1)
            place = {"table": one.table, "seat": seat, "version": version}
            began = time.perf_counter()
            await pages[seat - 1].socket.send_json(
                {"type": "move", "id": 2, "move": str(move), **place}
            )
            await pages[seat % 2].reach(version + 1)
            self.waits.append(time.perf_counter() - began)


@asynccontextmanager
async def web_load(server: Server) -> AsyncIterator[WebLoad]:
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        yield (load := WebLoad(server, http))
        await asyncio.gather(*(page.socket.close() for page in load.pages))


@asynccontextmanager
async def bare_relay(folder: Path) -> AsyncIterator[Server]:
    port, script = free_port(), Path(__file__).with_name("bare_relay.py")
    relay = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", script),
        cwd=folder,
        env=clean_environment(web_port=port),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        if relay.stdout is not None:
            await relay.stdout.readline()
        yield Server(f"http://127.0.0.1:{port}", relay.pid, is_relay=True)
    finally:
        relay.kill()
        await relay.wait()


async def store_tables(database: Path, count: int, most_moves: int | None = None) -> list[Seated]:
    """Straight into the database, so that no limit on guests applies."""
    seated, now = [], time.time()
    async with open_database(database) as store, store.transaction() as tx:
        lobbies = Service(store, SystemClock(), random=Random(1)).lobbies
        for _ in range(count):
            tokens = [await admit_guest(tx, name, "en", now) for name in ("Ann", "Bob")]
            sessions = [await find_session(tx, token, now) for token in tokens]
            seats = [Seat(session.player_id) for session in sessions if session]
            table = await lobbies.deal_to(tx, seats, Setup(Rules(), 600), TableKind.PRIVATE)
            if game := await tx.games.get(table.id):
                seated.append(Seated(table.token, tokens, _greedy_game(game.deck)[:most_moves]))
    return seated


async def open_tables(url: str, database: Path, count: int) -> list[Seated]:
    """Through the API, which is all that every release has in common."""

    async def call(name: str, session: str = "", **body: object) -> Any:
        headers = _address(len(seated)) | {"Authorization": f"Bearer {session}"}
        async with http.post(f"{url}/api/{name}", json=body, headers=headers) as response:
            return await response.json()

    seated: list[Seated] = []
    async with ClientSession(raise_for_status=True) as http:
        for _ in range(count):
            sessions = [(await call("session"))["token"] for _ in range(2)]
            setup = {"variant": "simple", "seats": "2", "clock": "120"}
            table = (await call("tables/open", sessions[0], setup=setup))["table"]
            await call("tables/join", sessions[1], table=table)
            with closing(sqlite3.connect(database)) as stored:
                deck, host_is_first = stored.execute(
                    "SELECT deck, player_id = host_id FROM tables JOIN games ON table_id = id"
                    " JOIN seats USING (table_id) WHERE token = ? AND number = 1",
                    [table],
                ).fetchone()
            by_seat = sessions if host_is_first else sessions[::-1]
            seated.append(Seated(table, by_seat, _greedy_game(parse_cards(deck))))
    return seated


def _greedy_game(deck: Sequence[Card]) -> tuple[Played, ...]:
    state = deal(Rules(), deck)
    while state.to_move:
        seat = state.to_move[0]
        state, _ = apply(state, seat, choose_move(view_of(state, seat), Level.GREEDY))
    return view_of(state).moves


def _address(number: int) -> dict[str, str]:
    """Each is behind an address of its own, as the limits expect."""
    return {"X-Forwarded-For": f"127.1.{number // 250}.{number % 250 + 1}"}
