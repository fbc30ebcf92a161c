"""People on the web table of a real process, who come back each time that it has been killed."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import count
from random import Random
from typing import TypeVar

from aiohttp import ClientError, ClientSession

from bot.core.runtime.rate_limits import Bucket
from bot.web.server.options import SiteLimits
from engine import Card, Move
from tests.rig.fault_checks import Decision
from tests.rig.page_checks import PageLog
from tests.rig.process import BotProcess
from tests.rig.site_clients import RefusalError, Socket

T = TypeVar("T")

SENT_TWICE = 0.05
THROWN_EARLY = 0.2
CARELESS = 0.15
#: Without a pause, web tables would play nearly all of a run's games.
THINKING_SECONDS = 0.3
_RATE = SiteLimits().messages_of_a_socket


class Site:
    """The process as its visitors find it: there, or being restarted."""

    def __init__(self, bot: BotProcess, http: ClientSession, counts: Counter[str]) -> None:
        self.url, self.http, self.counts = bot.url, http, counts
        self._bot = bot
        self._addresses = count(1)
        self._up = asyncio.Event()
        self._up.set()

    def new_address(self) -> dict[str, str]:
        """The header of a proxy. From one address, a crowd would meet its limits."""
        high, low = divmod(next(self._addresses), 256)
        return {"X-Forwarded-For": f"127.1.{high}.{low}"}

    async def restart(self) -> None:
        self._up.clear()
        self.counts["kills"] += 1
        await self._bot.restart()
        self._up.set()

    async def through_kills(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Tries again after a kill. A connection that breaks without one is an error."""
        while True:
            await self._up.wait()
            kills = self.counts["kills"]
            try:
                return await attempt()
            except (ClientError, ConnectionError):
                if self.counts["kills"] == kills:
                    raise


class WebPlayer:
    def __init__(self, site: Site, random: Random) -> None:
        self._site = site
        self._random = random
        self._headers = site.new_address()
        self._token = ""

    async def sign_in(self, name: str) -> None:
        welcome = await self._site.through_kills(lambda: self._call("session"))
        self._token = welcome["token"]
        self._headers["Authorization"] = f"Bearer {self._token}"
        await self._site.through_kills(lambda: self._call("profile/rename", name=name))

    async def open_table(self, setup: dict[str, str]) -> str:
        """Opens exactly one: a call that got no answer may have had its effect."""

        async def attempt() -> str:
            if live := await self._live_tables():
                return live[0]
            return (await self._call("tables/open", setup=setup))["table"]

        return await self._site.through_kills(attempt)

    async def join(self, table: str) -> None:
        async def attempt() -> None:
            if table not in await self._live_tables():
                await self._call("tables/join", table=table)

        await self._site.through_kills(attempt)

    async def follow(self, table: str, log: PageLog) -> None:
        """Plays, or without a seat watches, until the page shows that the game is over."""

        async def attempt() -> None:
            url = f"{self._site.url}/api/socket"
            async with self._site.http.ws_connect(url, headers=self._headers) as raw:
                self._site.counts["reconnections"] += bool(log.texts)
                await raw.send_json({"type": "hello", "token": self._token, "moves": True})
                page = _Page(raw, log, self._random, self._site.counts)
                await page.ask("watch", table=table)
                await page.play_out()

        await self._site.through_kills(attempt)
        log.close()

    async def _live_tables(self) -> list[str]:
        welcome = await self._call("session", token=self._token)
        return [table["token"] for table in welcome["me"]["tables"]]

    async def _call(self, call: str, /, **body: object) -> dict:
        while True:
            url = f"{self._site.url}/api/{call}"
            async with self._site.http.post(url, json=body, headers=self._headers) as response:
                answer = await response.json()
            if "error" not in answer:
                return answer
            if "Retry-After" not in response.headers:
                raise RefusalError(answer["error"], response.status)
            self._site.counts["web calls put off"] += 1
            await asyncio.sleep(int(response.headers["Retry-After"]))


class _Page(Socket):
    """One connection. It knows only what its frames say."""

    def __init__(self, raw, log: PageLog, random: Random, counts: Counter[str]) -> None:
        super().__init__(raw)
        self._log, self._random, self._counts = log, random, counts
        # With half the burst to spare, since messages can bunch up on their way.
        self._bucket = Bucket(_RATE.per_second, _RATE.burst / 2)

    def take(self, text: str) -> dict:
        frame = super().take(text)
        self._log.received(text, frame)
        return frame

    async def send(self, text: str) -> dict:
        await asyncio.sleep(self._bucket.delay(time.monotonic()))
        self._bucket.spend(time.monotonic())
        return await super().send(text)

    async def play_out(self) -> None:
        seen = None
        while True:
            await self.until(lambda: self.table is not seen)  # noqa: B023
            seen = self.table
            if seen["status"] not in ("lobby", "playing"):
                return
            if not (seen["game"] and seen["seat"]):
                continue
            early = seen["game"]["choice"]["playable"]
            if self.is_to_move:
                await asyncio.sleep(self._random.uniform(0, THINKING_SECONDS))
                move = await self._choose()
                # If the turn has gone meanwhile, a new frame says so.
                if move and not await self._make(move, seen):
                    seen = None
            elif early and self._random.random() < THROWN_EARLY:
                self._counts["early throw-ins on the web"] += 1
                await self._make(f"add {self._random.choice(early)}", seen)

    async def _choose(self) -> str | None:
        """Mostly the cheapest cover or the lowest cards, which keeps games short."""
        game = self.table["game"]
        choice, careless = game["choice"], self._random.random() < CARELESS
        if game["phase"] == "defend" and not careless:
            return (choice["moves"] or [choice["decline"]])[0]["move"]
        while choice["playable"] and not (careless and choice["cards"] and choice["moves"]):
            cards = choice["playable"]
            card = self._random.choice(cards) if careless else _lowest(cards, game["trump"])
            choice = await self.select([*choice["cards"], card])
        move = self._random.choice(choice["moves"]) if choice["moves"] else choice["decline"]
        return move and move["move"]

    async def _make(self, move: str, frame: dict) -> bool:
        """Whether it was acknowledged. A refused move is no decision, and nor is a repeat."""
        decision = Decision(frame["seat"], frame["version"], Move.parse(move))
        self._log.decisions.append(decision)
        self._counts["web moves sent"] += 1
        try:
            await self.move(move, version=decision.version)
        except RefusalError:
            self._log.decisions.pop()
            self._counts["web moves refused"] += 1
            return False
        self._log.acknowledged(decision)
        if self._random.random() < SENT_TWICE:
            self._counts["web moves sent twice"] += 1
            with suppress(RefusalError):
                await self.move(move, version=decision.version)
        return True


def _lowest(cards: Sequence[str], trump: str) -> str:
    return min(cards, key=lambda card: (card[-1] == trump[-1], Card.parse(card).rank))
