"""What the web table carries: `python -m benchmarks.sockets [PART...]`."""

import argparse
import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from benchmarks.release import RELEASE, unpacked
from benchmarks.taps import compare, cpu_seconds, p95, wait_until_idle
from benchmarks.web_load import Seated, Server, bare_relay, open_tables, store_tables, web_load
from bot.web.server.file_limit import raise_file_limit
from bot.web.server.options import SiteLimits
from tests.rig.process import BotProcess

TABLES = 500
SPECTATORS = 500
#: Seconds between two moves at a table: 50 moves a second in all.
GAP = 10


class Figures(NamedTuple):
    moves_a_second: float
    cpu_ms: float
    p95_ms: float


@asynccontextmanager
async def site(folder: Path, **settings: object) -> AsyncIterator[Server]:
    async with BotProcess(folder, "web", trusted_proxies=1, **settings) as process:
        yield Server(process.url, process.pid, has_move_frames="pythonpath" not in settings)


async def measure(server: Server, tables: Sequence[Seated], gap: float) -> Figures:
    async with web_load(server) as load:
        pages = [await load.sit_down(one) for one in tables]
        await wait_until_idle(server.pid)
        began, before = time.perf_counter(), cpu_seconds(server.pid)
        await asyncio.gather(*(load.play(*each, gap) for each in zip(tables, pages, strict=True)))
        moves, seconds = len(load.waits), time.perf_counter() - began
        # Ratings are counted after the last move, and belong to its cost.
        await wait_until_idle(server.pid)
        cpu = cpu_seconds(server.pid) - before
    return Figures(moves / seconds, 1000 * cpu / moves, 1000 * p95(load.waits))


async def latency(options: argparse.Namespace) -> None:
    runs = []
    for _ in range(options.rounds):
        with TemporaryDirectory() as name:
            tables = await store_tables(Path(name, "durak.db"), TABLES, most_moves=3)
            async with site(Path(name)) as server:
                ours = await measure(server, tables, GAP)
            async with bare_relay(Path(name)) as server:
                runs.append((ours.p95_ms, (await measure(server, tables, GAP)).p95_ms))
    compare("Move to the opponent's frame, 95th percentile, ms", runs)


async def saturation(options: argparse.Namespace) -> None:
    async def saturated(**settings: object) -> tuple[Figures, list[Seated]]:
        with TemporaryDirectory() as name:
            async with site(Path(name), **settings) as server:
                tables = await open_tables(server.url, Path(name, "durak.db"), TABLES)
                return await measure(server, tables, 0), tables

    rates, costs = [], []
    for _ in range(options.rounds):
        ours, tables = await saturated()
        with unpacked(options.release, "bot", "engine", "locales") as source:
            released, _ = await saturated(pythonpath=source)
        with TemporaryDirectory() as name:
            async with bare_relay(Path(name)) as server:
                relay = await measure(server, tables, 0)
        for label, one in {"ours": ours, options.release: released, "relay": relay}.items():
            print(f"  {label}: {one.moves_a_second:.0f} moves a second, {one.cpu_ms:.2f} ms each")
        rates.append((ours.moves_a_second, released.moves_a_second))
        costs.append((ours.cpu_ms, relay.cpu_ms))
    compare(f"Moves a second at saturation, against {options.release}", rates)
    compare("CPU for a move at saturation, against the relay, ms", costs)


async def crowd(options: argparse.Namespace) -> None:
    with TemporaryDirectory() as name:
        tables = await store_tables(Path(name, "durak.db"), options.tables)
        async with site(Path(name)) as server:
            figures = await measure(server, tables, options.gap)
            memory = psutil.Process(server.pid).memory_info().rss / 2**20
    print(
        f"{len(tables)} tables, a move every {options.gap:g} s:"
        f" 95th percentile {figures.p95_ms:.0f} ms,"
        f" {figures.cpu_ms:.2f} ms of CPU for a move, {memory:.0f} MB"
    )


async def spectators(options: argparse.Namespace) -> None:
    async def watched(server: Server) -> tuple[float, float]:
        async with web_load(server) as load:
            for session in (session for other in others for session in other.sessions):
                await load.open_page(table.table, session)
            pages = await load.sit_down(table)
            # The spectators have tables of their own, whose clocks start without them.
            await asyncio.sleep(SiteLimits().absence_seconds)
            await wait_until_idle(server.pid)
            before = cpu_seconds(server.pid)
            await load.play(table, pages, gap=0.5)
            await asyncio.gather(*(page.reach(len(table.moves)) for page in load.pages))
            await wait_until_idle(server.pid)
            cpu = (cpu_seconds(server.pid) - before) / len(load.waits)
        return 1000 * cpu, 1000 * p95(load.waits)

    costs, waits = [], []
    for _ in range(options.rounds):
        with TemporaryDirectory() as name:
            table, *others = await store_tables(Path(name, "durak.db"), 1 + SPECTATORS // 2)
            async with site(Path(name)) as server:
                cpu, wait = await watched(server)
            async with bare_relay(Path(name)) as server:
                bare_cpu, bare_wait = await watched(server)
        costs.append((cpu, bare_cpu))
        waits.append((wait, bare_wait))
    compare(f"CPU for a move with {SPECTATORS} spectators, against the relay, ms", costs)
    compare("The opponent's frame, 95th percentile, ms", waits)


def main() -> None:
    parts = {part.__name__: part for part in (latency, saturation, crowd, spectators)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tables", type=int, default=3500, help="in `crowd`")
    parser.add_argument("--gap", type=float, default=5, help="seconds between moves in `crowd`")
    parser.add_argument("--release", default=RELEASE, help="the commit that `saturation` runs too")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)!r}")
    raise_file_limit()
    for name in options.parts or parts:
        asyncio.run(parts[name](options))


if __name__ == "__main__":
    main()
