"""What a live table takes in memory, and whether the process grows with the games that it deals."""

import asyncio
import gc
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.load import TimedTelegram
from benchmarks.seeding import deal_tables, pairs_of_people
from benchmarks.taps import our_bot
from bot.chat.play.callbacks import HandAction, HandCallback
from bot.chat.tables.callbacks import TableAction, TableCallback
from bot.core.play.view import table_view_of
from bot.core.runtime.clock import SystemClock
from bot.core.service import Service
from bot.sandbox import Message, Telegram, User
from bot.storage import open_database
from engine import apply, view_of
from engine.ai import Level, choose_move
from tests.rig.reading import held, is_result, table_of

LIVE_TABLES = 1000
MOVES_MADE = 15
GAMES = 10_000
STEPS = 5
PAIRS = 20


async def live_table_bytes(database: Path) -> float:
    """All that the process keeps for a table in mid-game: its game, seats, players and screens."""
    tables = await deal_tables(database, pairs_of_people(Telegram(), LIVE_TABLES))
    async with open_database(database) as store:
        play = Service(store, SystemClock()).play
        gc.collect()
        tracemalloc.start()
        for table, people, state in tables:
            async with store.transaction() as tx:
                for version in range(MOVES_MADE):
                    if state.to_move:
                        move = choose_move(view_of(state, seat := state.to_move[0]), Level.GREEDY)
                        await play.move(tx, table, seat, move, version)
                        state, _ = apply(state, seat, move)
            await store.read.screens.of_table(table)
            for person in people:
                if chat := await store.read.chats.get(person.id):
                    await table_view_of(store.read, table, chat.player_id)
        gc.collect()
        kept, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return kept / len(await store.read.tables.live_ids())


async def growth(folder: Path) -> list[float]:
    """The process's megabytes after each step. A game is dealt, resigned and rematched."""
    telegram = TimedTelegram()
    pairs = pairs_of_people(telegram, PAIRS)
    await deal_tables(folder / "durak.db", pairs)
    sizes = []
    async with our_bot(telegram, folder, taps_per_second=0) as bot:
        for _ in range(STEPS):
            games = iter(range(GAMES // STEPS))
            await asyncio.gather(*(_rematch_on(telegram, pair, games) for pair in pairs))
            sizes.append(psutil.Process(bot.pid).memory_info().rss / 1e6)
    return sizes


async def _rematch_on(
    telegram: TimedTelegram, people: Sequence[User], games: Iterator[int]
) -> None:
    for _ in games:
        hands = [await telegram.shown(person, lambda hand: bool(held(hand))) for person in people]
        table = table_of(hands[0]) or 0
        telegram.tap_data(
            people[0], hands[0], HandCallback(table=table, version=0, act=HandAction.RESIGN).pack()
        )
        results = [await telegram.shown(person, is_result) for person in people]
        for person, result in zip(people, results, strict=True):
            telegram.tap_data(
                person, result, TableCallback(table=table, act=TableAction.REMATCH).pack()
            )
            await telegram.shown(person, _after(table))


def _after(table: int) -> Callable[[Message], bool]:
    return lambda message: (table_of(message) or 0) > table


async def main() -> None:
    with TemporaryDirectory() as folder:
        size = await live_table_bytes(Path(folder) / "tables.db")
        print(f"A live table: {size / 1000:.1f} kB", flush=True)
        sizes = ", ".join(f"{size:.1f}" for size in await growth(Path(folder)))
    print(f"The process after each {GAMES // STEPS:,} games, MB: {sizes}")


if __name__ == "__main__":
    asyncio.run(main())
