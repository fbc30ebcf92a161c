"""The fault run: games through the real process while it is killed and the Bot API misbehaves."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from aiohttp import ClientSession, TCPConnector
from prometheus_client.parser import text_string_to_metric_families
from rich.console import Console
from rich.progress import Progress

from bot.chat.play.callbacks import HandCallback
from bot.sandbox import Chat, Tap, User, serve_bot_api
from tests.rig.companies import COMPANIES, Company
from tests.rig.fault_checks import Decision, screen_faults, unasked_moves
from tests.rig.page_checks import PageLog
from tests.rig.process import BotProcess
from tests.rig.recording import RecordingTelegram
from tests.rig.tables import deal, gather
from tests.rig.tapping import choose_briskly, play_out
from tests.rig.web_players import Site, WebPlayer

FAILING_CALLS = 0.05
REPEATED = 0.05
DOUBLE_TAPPED = 0.05
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
QUIET_SECONDS = 3
METRICS_TOKEN = "made-up-for-tests"


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


class Run:
    def __init__(
        self, telegram: RecordingTelegram, site: Site, report: Report, games: int, seed: int
    ) -> None:
        self.report = report
        self.finished = 0
        self._telegram = telegram
        self._site = site
        self._games = games
        self._begun = 0
        self._killing = True
        self._random = Random(seed)
        self._decisions: dict[int, list[Decision]] = defaultdict(list)
        self._chats: dict[int, list[Chat]] = {}
        self._pages: dict[int, list[PageLog]] = {}

    async def host(self, company: Company) -> None:
        """They play game after game until enough are begun and every kill is made."""
        telegram = self._telegram
        group, people, chats = None, [], []
        if company.in_chat:
            group, people = gather(telegram, NAMES[: company.in_chat])
            chats = [group, *map(telegram.private_chat, people)]
        guests = [await self._guest(name) for name in NAMES[company.in_chat :][: company.on_web]]
        spectators = [await self._guest("Sam") for _ in range(company.watching)]
        while self._begun < self._games or self._killing:
            self._begun += 1
            table = await self._deal(company, group, people, guests)
            pages = {one: PageLog(telegram, table) for one in (*guests, *spectators)}
            self._chats[table], self._pages[table] = chats, list(pages.values())
            await asyncio.gather(
                *(self._play(person, table) for person in people),
                *(one.follow(self._token_of(table), log) for one, log in pages.items()),
            )
            self.finished += 1
            self.report.counts.update(["games", *(f"games {kind}" for kind in company.kinds)])
            for chat in chats:
                chat.history.clear()

    async def kill(self, times: int) -> None:
        """At random moments, spread over the run by the count of finished games and of taps."""
        counts = self.report.counts
        for goal in sorted(self._random.randrange(self._games * 9 // 10) for _ in range(times)):
            taps = counts["taps"] + self._random.randrange(5, 40)
            while self.finished < goal or counts["taps"] < taps:  # noqa: ASYNC110
                await asyncio.sleep(self._random.uniform(0, 0.05))
            await self._count_commits()
            # Or every kill would find the bot at the same point, just after that answer.
            await asyncio.sleep(self._random.uniform(0, 0.02))
            self._telegram.disconnect()
            await self._site.restart()
            self._telegram.connect()
        self._killing = False

    async def check(self) -> None:
        """Once the faults have stopped and the bot has fallen quiet."""
        telegram, report = self._telegram, self.report
        telegram.faults.clear()
        with suppress(TimeoutError):
            while True:
                calls = len(telegram.calls)
                await telegram.until(lambda: len(telegram.calls) > calls, QUIET_SECONDS)  # noqa: B023
        await self._count_commits()
        [(tables,)] = telegram.rows("SELECT count(*) FROM tables")
        if tables != self._begun:
            report.faults.append(f"{self._begun} requests opened {tables} tables")
        for table, chats in self._chats.items():
            record, pages = telegram.record_of(table), self._pages[table]
            wrong, strays = screen_faults(telegram, table, record, chats)
            faults = [*wrong, *telegram.leaks(table), *telegram.lost_moves(table)]
            faults += [fault for page in pages for fault in page.faults(record)]
            decisions = self._decisions[table] + [one for page in pages for one in page.decisions]
            faults += unasked_moves(telegram, table, record, decisions)
            report.faults += [f"table {table}: {fault}" for fault in faults]
            report.counts.update({"moves": len(record.moves), "stray copies": strays})
            for page in pages:
                report.counts["web frames"] += len(page.frames)
                report.counts["web moves acknowledged"] += len(page.acknowledgements)
        report.counts["calls"] = len(telegram.calls)
        report.counts["failed calls"] = sum(call.injected for call in telegram.calls)

    async def _count_commits(self) -> None:
        """Once in each life of the process, whose counters start at zero."""
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        async with self._site.http.get(f"{self._site.url}/metrics", headers=headers) as response:
            families = text_string_to_metric_families(await response.text())
        values = {sample.name: sample.value for family in families for sample in family.samples}
        for name in ("commits", "transactions"):
            self.report.counts[name] += int(values[f"durak_{name}_total"])

    async def _guest(self, name: str) -> WebPlayer:
        guest = WebPlayer(self._site, self._random)
        await guest.sign_in(name)
        return guest

    def _token_of(self, table: int) -> str:
        return self._telegram.rows("SELECT token FROM tables WHERE id = ?", table)[0][0]

    async def _deal(
        self, company: Company, group: Chat | None, people: list[User], guests: list[WebPlayer]
    ) -> int:
        async def seat_guests(table: int) -> None:
            for guest in guests if group else guests[1:]:
                await guest.join(self._token_of(table))

        if group:
            return await deal(self._telegram, group, people, company.game, seat_guests)
        token = await guests[0].open_table(company.setup)
        [(table,)] = self._telegram.rows("SELECT id FROM tables WHERE token = ?", token)
        await seat_guests(table)
        return table

    async def _play(self, person: User, table: int) -> None:
        def meddle(tap: Tap) -> None:
            counts, telegram = self.report.counts, self._telegram
            seat, asked = telegram.seats_of(table)[person.id], HandCallback.unpack(tap.data)
            self._decisions[table].append(Decision(seat, asked.version, asked))
            counts["taps"] += 1
            if self._random.random() < DOUBLE_TAPPED:
                counts["double taps"] += 1
                telegram.tap_data(person, tap.message, tap.data)
            if self._random.random() < REPEATED:
                counts["repeated updates"] += 1
                # Any recent update, so that commands and joins come again too.
                last = telegram.updates.last_id
                telegram.repeat_update(self._random.randint(max(1, last - 300), last))

        await play_out(
            self._telegram,
            person,
            table,
            self._random,
            on_tap=meddle,
            eager=0.2,
            choose=choose_briskly,
        )


async def fault_run(folder: Path, games: int, kills: int, groups: int, seed: int) -> Report:
    """The seed fixes the faults and the players' choices; the bot shuffles as it always does."""
    telegram, report = RecordingTelegram(folder / "durak.db"), Report()
    async with (
        serve_bot_api(telegram) as url,
        BotProcess(
            folder,
            bot_token=telegram.token,
            telegram_api_url=url,
            taps_per_second=0,
            turn_seconds=600,
            trusted_proxies=1,
            metrics_token=METRICS_TOKEN,
        ) as bot,
        # No connection is used twice, so none can be left over from before a kill.
        ClientSession(connector=TCPConnector(limit=0, force_close=True)) as http,
    ):
        telegram.faults.randomly(FAILING_CALLS, seed)
        run = Run(telegram, Site(bot, http, report.counts), report, games, seed)
        watcher = asyncio.create_task(_show_progress(run, games))
        try:
            telegram.connect()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(run.kill(kills))
                for number in range(groups):
                    tasks.create_task(run.host(COMPANIES[number % len(COMPANIES)]))
            await run.check()
        finally:
            watcher.cancel()
            telegram.disconnect()
        report.faults += [line for line in bot.log.splitlines() if '"level": "error"' in line]
    return report


async def _show_progress(run: Run, games: int) -> None:
    with Progress(console=Console(stderr=True), transient=True, refresh_per_second=1) as progress:
        bar = progress.add_task("Games", total=games)
        while True:
            progress.update(bar, completed=run.finished)
            await asyncio.sleep(1)
