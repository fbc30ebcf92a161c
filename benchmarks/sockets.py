"""From a move on the web to the opponent's frame, with 1,000 sockets, against a bare relay."""

import asyncio
import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from benchmarks.taps import ROUNDS, compare, p95
from bot.core.players.sessions import admit_guest, find_session
from bot.core.runtime.clock import SystemClock
from bot.core.service import Service
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from bot.storage import open_database
from engine import Rules, State, apply, deal, view_of
from engine.ai import Level, choose_move
from tests.rig.process import BotProcess, clean_environment, free_port

TABLES = 500
#: Seconds between two moves at a table: 50 moves a second in all.
GAP = 10
MOVES = 3


class Seated(NamedTuple):
    table: str
    sessions: Sequence[str]
    state: State


class Player:
    """A socket that keeps reading, as a browser does."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self._version = -1
        self._news = asyncio.Condition()
        self._reading = asyncio.create_task(self._read())

    async def reach(self, version: int) -> None:
        async with asyncio.timeout(120), self._news:
            await self._news.wait_for(lambda: self._version >= version)

    async def _read(self) -> None:
        async for message in self.socket:
            frame = json.loads(message.data)
            async with self._news:
                # The relay sends a move back as it came.
                self._version = max(self._version, frame.get("version", -1) + ("move" in frame))
                self._news.notify_all()


async def seat_guests(database: Path) -> list[Seated]:
    seated, now = [], time.time()
    async with open_database(database) as store, store.transaction() as tx:
        lobbies = Service(store, SystemClock(), random=Random(1)).lobbies
        for _ in range(TABLES):
            tokens = [await admit_guest(tx, name, "en", now) for name in ("Ann", "Bob")]
            sessions = [await find_session(tx, token, now) for token in tokens]
            seats = [Seat(session.player_id) for session in sessions if session]
            table = await lobbies.deal_to(tx, seats, Setup(Rules(), 600), TableKind.PRIVATE)
            if game := await tx.games.get(table.id):
                seated.append(Seated(table.token, tokens, deal(Rules(), game.deck)))
    return seated


async def play(url: str, tables: Sequence[Seated], *, greet: bool) -> float:
    """Returns the 95th percentile, in milliseconds."""
    random, waits = Random(1), []

    async def connect(number: int, one: Seated, session: str) -> Player:
        # Each table is behind an address of its own, as the limits on sockets expect.
        headers = {"X-Forwarded-For": f"127.1.{number // 250}.{number % 250 + 1}"}
        player = Player(await http.ws_connect(f"{url}/api/socket?room={number}", headers=headers))
        if greet:
            await player.socket.send_json({"type": "hello", "token": session})
            await player.socket.send_json({"type": "watch", "id": 1, "table": one.table})
            await player.reach(0)
        return player

    async def game(one: Seated, players: Sequence[Player]) -> None:
        state = one.state
        await asyncio.sleep(random.uniform(0, GAP))
        for version in range(MOVES):
            await asyncio.sleep(random.uniform(0.5, 1.5) * GAP if version else 0)
            seat = state.to_move[0]
            move = choose_move(view_of(state, seat), Level.GREEDY)
            state, _ = apply(state, seat, move)
            place = {"table": one.table, "seat": seat, "version": version}
            began = time.perf_counter()
            await players[seat - 1].socket.send_json(
                {"type": "move", "id": 2, "move": str(move), **place}
            )
            await players[seat % 2].reach(version + 1)
            waits.append(time.perf_counter() - began)

    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        pairs = [[await connect(n, one, s) for s in one.sessions] for n, one in enumerate(tables)]
        await asyncio.gather(*map(game, tables, pairs))
        await asyncio.gather(*(player.socket.close() for pair in pairs for player in pair))
    return 1000 * p95(waits)


async def one_round(folder: Path) -> tuple[float, float]:
    tables = await seat_guests(folder / "durak.db")
    async with BotProcess(folder, "web", trusted_proxies=1) as site:
        ours = await play(site.url, tables, greet=True)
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
        return ours, await play(f"http://127.0.0.1:{port}", tables, greet=False)
    finally:
        relay.kill()
        await relay.wait()


async def main() -> None:
    runs = []
    for _ in range(ROUNDS):
        with TemporaryDirectory() as folder:
            runs.append(await one_round(Path(folder)))
    compare("Web, move to the opponent's frame, 95th percentile, ms", runs)


if __name__ == "__main__":
    asyncio.run(main())
