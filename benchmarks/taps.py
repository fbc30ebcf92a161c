"""What a tap costs and how long it takes, against the barest aiogram bot under the same load."""

import asyncio
import shutil
import sys
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

from benchmarks.load import Load, TimedTelegram
from benchmarks.seeding import deal_tables, pairs_of_people, store_history
from bot.sandbox import serve_bot_api
from tests.rig.process import BotProcess, clean_environment
from tests.rig.reading import held

TABLES = 100
#: Seconds between two taps at a table: 50 taps a second in all.
GAP = 2
MOVES = 14
WARM_UP_SECONDS = 5
ROUNDS = 3


class Figures(NamedTuple):
    cpu_ms: float
    p95_ms: float


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


def cpu_seconds(pid: int) -> float:
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


async def wait_until_idle(pid: int) -> None:
    """Until the process has finished what it does at a start."""
    while True:
        before = cpu_seconds(pid)
        await asyncio.sleep(1)
        if cpu_seconds(pid) - before < 0.02:
            return


@asynccontextmanager
async def our_bot(
    telegram: TimedTelegram, folder: Path, **settings: Any
) -> AsyncIterator[BotProcess]:
    async with (
        serve_bot_api(telegram) as url,
        BotProcess(folder, bot_token=telegram.token, telegram_api_url=url, **settings) as bot,
    ):
        yield bot


async def measure(pid: int, load: Load, tables: Iterable[Coroutine[Any, Any, None]]) -> Figures:
    await wait_until_idle(pid)
    load.telegram.written = load.telegram.written_in_public = 0
    playing = asyncio.gather(*tables)
    # aiogram builds its models at their first use, which stalls either bot for a moment.
    await asyncio.sleep(WARM_UP_SECONDS)
    early, before = len(load.waits), cpu_seconds(pid)
    await playing
    waits = load.waits[early:]
    return Figures(1000 * (cpu_seconds(pid) - before) / len(waits), 1000 * p95(waits))


async def ours(
    stored: Path | None = None, moves: int = MOVES, gap: float = GAP
) -> tuple[Figures, Load]:
    telegram = TimedTelegram()
    with TemporaryDirectory() as name:
        if stored:
            shutil.copy(stored, Path(name) / "durak.db")
        tables = await deal_tables(Path(name) / "durak.db", pairs_of_people(telegram, TABLES), 600)
        async with our_bot(telegram, Path(name)) as bot:
            for person in (person for table in tables for person in table.people):
                await telegram.shown(person, lambda hand: bool(held(hand)))
            load = Load(telegram, gap)
            return await measure(bot.pid, load, (load.play(one, moves) for one in tables)), load


async def bare() -> Figures:
    telegram = TimedTelegram()
    script = Path(__file__).with_name("bare_bot.py")
    with TemporaryDirectory() as folder:
        async with serve_bot_api(telegram) as url:
            env = clean_environment(bot_token=telegram.token, telegram_api_url=url)
            bot = await asyncio.create_subprocess_exec(
                sys.executable, "-P", script, cwd=folder, env=env
            )
            try:
                await telegram.until(lambda: telegram.calls, 120)
                load, pairs = Load(telegram, GAP), pairs_of_people(telegram, TABLES)
                return await measure(bot.pid, load, (load.tap_bare(pair, MOVES) for pair in pairs))
            finally:
                bot.kill()
                await bot.wait()


def compare(name: str, pairs: list[tuple[float, float]]) -> None:
    """Each pair is ours and the baseline's, measured one after the other."""
    ratios = sorted(own / base for own, base in pairs)
    own, base = (median(side) for side in zip(*pairs, strict=True))
    spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
    print(f"{name}: {median(ratios):.2f}x ({spread}); {own:.2f} against {base:.2f}", flush=True)


async def main() -> None:
    runs = [((await ours())[0], await bare()) for _ in range(ROUNDS)]
    compare("CPU for a tap, ms", [(own.cpu_ms, base.cpu_ms) for own, base in runs])
    compare("Tap to hand, 95th percentile, ms", [(own.p95_ms, base.p95_ms) for own, base in runs])

    _, load = await ours(moves=1000, gap=1)
    moves = len(load.handovers) + TABLES
    print(f"Private messages for a move: {load.telegram.written / moves:.2f}")
    print(f"Taps for a move: {len(load.waits) / moves:.2f}, over {moves} moves", flush=True)

    with TemporaryDirectory() as folder:
        large, small = Path(folder) / "large.db", Path(folder) / "small.db"
        await store_history(large, live=10_000, finished=100_000)
        await store_history(small, live=1_000, finished=10_000)
        runs = [((await ours(large))[0], (await ours(small))[0]) for _ in range(ROUNDS)]
    compare("With ten times as much stored, ms", [(own.p95_ms, base.p95_ms) for own, base in runs])


if __name__ == "__main__":
    asyncio.run(main())
