"""The fault run: games through the real process while it is killed and the Bot API misbehaves."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from rich.console import Console
from rich.progress import Progress

from bot.chat.play.callbacks import HandCallback
from bot.sandbox import Chat, Tap, User, serve_bot_api
from tests.rig.fault_checks import Decision, screen_faults, unasked_moves
from tests.rig.process import BotProcess
from tests.rig.recording import RecordingTelegram
from tests.rig.tables import deal, gather
from tests.rig.tapping import choose_briskly, play_out

FAILING_CALLS = 0.05
REPEATED = 0.05
DOUBLE_TAPPED = 0.05
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
#: Each group plays one of these, and the groups go round the list.
TABLES = (
    ("simple", 2), ("throw-in", 2), ("transfer", 2), ("simple", 3), ("simple", 2), ("transfer", 3),
    ("simple", 2), ("throw-in", 2), ("simple", 4), ("simple", 2), ("transfer", 2), ("simple", 2),
    ("simple", 5), ("simple", 2), ("throw-in", 6), *[("simple", 2)] * 5,
)  # fmt: skip
QUIET_SECONDS = 3


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


class Run:
    def __init__(self, telegram: RecordingTelegram, bot: BotProcess, games: int, seed: int) -> None:
        self.report = Report()
        self.finished = 0
        self._telegram = telegram
        self._bot = bot
        self._games = games
        self._begun = 0
        self._killing = True
        self._random = Random(seed)
        self._decisions: dict[int, list[Decision]] = defaultdict(list)
        self._chats: dict[int, list[Chat]] = {}

    async def host(self, variant: str, seats: int) -> None:
        """One group, which plays game after game until enough are begun and every kill is made."""
        telegram = self._telegram
        group, people = gather(telegram, NAMES[:seats])
        while self._begun < self._games or self._killing:
            self._begun += 1
            table = await deal(telegram, group, people, variant)
            self._chats[table] = chats = [group, *map(telegram.private_chat, people)]
            await asyncio.gather(*(self._play(person, table) for person in people))
            self.finished += 1
            self.report.counts[f"games of {variant}"] += 1
            for chat in chats:
                chat.history.clear()

    async def kill(self, times: int) -> None:
        """At random moments, spread over the run by the count of finished games and of taps."""
        counts = self.report.counts
        for goal in sorted(self._random.randrange(self._games * 9 // 10) for _ in range(times)):
            taps = counts["taps"] + self._random.randrange(5, 40)
            while self.finished < goal or counts["taps"] < taps:  # noqa: ASYNC110
                await asyncio.sleep(self._random.uniform(0, 0.05))
            counts["kills"] += 1
            await self._bot.restart()
        self._killing = False

    async def check(self) -> None:
        """Once the faults have stopped and the bot has fallen quiet."""
        telegram, report = self._telegram, self.report
        telegram.faults.clear()
        with suppress(TimeoutError):
            while True:
                calls = len(telegram.calls)
                await telegram.until(lambda: len(telegram.calls) > calls, QUIET_SECONDS)  # noqa: B023
        [(tables,)] = telegram.rows("SELECT count(*) FROM tables")
        if tables != self._begun:
            report.faults.append(f"{self._begun} commands opened {tables} tables")
        for table, chats in self._chats.items():
            record = telegram.record_of(table)
            wrong, strays = screen_faults(telegram, table, record, chats)
            faults = [*wrong, *telegram.leaks(table), *telegram.lost_moves(table)]
            faults += unasked_moves(telegram, table, record, self._decisions[table])
            report.faults += [f"table {table}: {fault}" for fault in faults]
            report.counts.update({"moves": len(record.moves), "stray copies": strays})
        report.counts["calls"] = len(telegram.calls)
        report.counts["failed calls"] = sum(call.injected for call in telegram.calls)

    async def _play(self, person: User, table: int) -> None:
        def meddle(tap: Tap) -> None:
            self._decisions[table].append(Decision(person.id, HandCallback.unpack(tap.data)))
            counts, telegram = self.report.counts, self._telegram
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
    telegram = RecordingTelegram(folder / "durak.db")
    async with (
        serve_bot_api(telegram) as url,
        BotProcess(
            folder,
            bot_token=telegram.token,
            telegram_api_url=url,
            taps_per_second=0,
            turn_seconds=600,
        ) as bot,
    ):
        telegram.faults.randomly(FAILING_CALLS, seed)
        run = Run(telegram, bot, games, seed)
        watcher = asyncio.create_task(_show_progress(run, games))
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(run.kill(kills))
                for number in range(groups):
                    tasks.create_task(run.host(*TABLES[number % len(TABLES)]))
        finally:
            watcher.cancel()
        await run.check()
        run.report.faults += [line for line in bot.log.splitlines() if '"level": "error"' in line]
    return run.report


async def _show_progress(run: Run, games: int) -> None:
    with Progress(console=Console(stderr=True), transient=True, refresh_per_second=1) as progress:
        bar = progress.add_task("Games", total=games)
        while True:
            progress.update(bar, completed=run.finished)
            await asyncio.sleep(1)
