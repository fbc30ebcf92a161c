"""The CPU time of lists, profiles and entering a tournament, in a small database and a large one.

python -m benchmarks.lists
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.list_data import (
    ARENA,
    GROUP,
    MONTH,
    REGULAR,
    SIGN_UP,
    VIEWER,
    WEEK,
    Size,
    build,
    search_of,
)
from bot.core.boards.standings import last_week, own_standing, period_board
from bot.core.history.games import history_of, recent_opponents
from bot.core.matchmaking.crowd import crowd_for
from bot.core.matchmaking.pairing import GameFinder
from bot.core.puzzles.progress import puzzle_rating_of
from bot.core.ratings.shown import rating_graphs
from bot.core.ratings.stats import group_board, leaderboard, stats_of
from bot.core.runtime.clock import DAY, SystemClock
from bot.core.service import Service
from bot.core.social.contacts import contacts_of
from bot.core.social.player_profile import player_by_key, profile_of
from bot.core.store import Store
from bot.core.tables.listings import my_tables, open_tables, running_games
from bot.core.tables.model import TableFilter
from bot.core.tables.options import Setup
from bot.core.tournaments.entries import live_tournament
from bot.core.tournaments.service import Tournaments
from bot.core.tournaments.view import trophies_of, view_of_state
from bot.storage import open_database
from engine import Variant

SMALL = Size(games=10_000, players=2_000, lobbies=500, searches=20, entrants=50)
LARGE = Size(games=100_000, players=20_000, lobbies=5_000, searches=200, entrants=500)
#: Each run adds an entrant, and a tournament takes 512.
RUNS = 9
LAST_PAGE = 10**9
FILTER = TableFilter(Variant.SIMPLE, 2, True)


class Asker:
    """The questions that take more than one call of the core, asked as the interfaces do."""

    def __init__(self, store: Store, size: Size, run: int) -> None:
        self.read, self.size = store.read, size
        self._service = Service(store, SystemClock())
        self._entries = Tournaments(self._service).entries
        self._newcomer = size.players - run
        for friend in size.friends:
            self._service.activity.used_chat(friend)

    async def friends(self) -> object:
        recent = await recent_opponents(self.read, REGULAR)
        return await contacts_of(self.read, self._service.activity, REGULAR, recent)

    async def own_profile(self) -> object:
        parts = stats_of, rating_graphs, trophies_of, puzzle_rating_of
        return [await part(self.read, REGULAR) for part in parts]

    async def profile(self, player_id: int) -> object:
        player = await player_by_key(self.read, f"key{player_id}")
        found = await profile_of(self.read, self._service.activity, VIEWER, player)
        return found, [await part(self.read, player_id) for part in (trophies_of, puzzle_rating_of)]

    async def enter(self, tournament_id: int) -> object:
        async with self._service.store.transaction(durable=False) as tx:
            return await self._entries.enter(tx, tournament_id, self._newcomer)

    async def entrants(self) -> object:
        state = await live_tournament(self.read, SIGN_UP)
        return await view_of_state(self.read, state, REGULAR, slice(25))


QUESTIONS: dict[str, Callable[[Asker], Awaitable[object]]] = {
    "Open tables": lambda a: open_tables(a.read, REGULAR),
    "Open tables, filtered": lambda a: open_tables(a.read, REGULAR, FILTER),
    "Open tables, middle page": lambda a: open_tables(a.read, REGULAR, page=a.size.lobbies // 16),
    "Open tables, last page": lambda a: open_tables(a.read, REGULAR, page=LAST_PAGE),
    "Running games": lambda a: running_games(a.read, REGULAR),
    "My games": lambda a: my_tables(a.read, REGULAR),
    "The menu's counts of who is here": lambda a: crowd_for(a.read, REGULAR, time.time()),
    "One look of a search": lambda a: GameFinder(
        a.read, search_of(REGULAR), Setup(), time.time()
    ).best_match(),
    "Top players": lambda a: leaderboard(a.read, Variant.SIMPLE),
    "Top players, last page": lambda a: leaderboard(a.read, Variant.SIMPLE, LAST_PAGE),
    "The week's board": lambda a: period_board(a.read, WEEK),
    "The week's board, last page": lambda a: period_board(a.read, WEEK, LAST_PAGE),
    "Own place in the week": lambda a: own_standing(a.read, WEEK, REGULAR),
    "The month's board": lambda a: period_board(a.read, MONTH),
    "A group's board": lambda a: group_board(a.read, GROUP),
    "A group's week": lambda a: period_board(a.read, WEEK._replace(group_id=GROUP)),
    "A group's month": lambda a: period_board(a.read, MONTH._replace(group_id=GROUP)),
    "A group's weekly summary": lambda a: last_week(a.read, GROUP, 7 * DAY),
    "History": lambda a: history_of(a.read, REGULAR),
    "History, last page": lambda a: history_of(a.read, REGULAR, LAST_PAGE),
    "Friends and recent opponents": Asker.friends,
    "Own profile": Asker.own_profile,
    "The same profile, seen by another": lambda a: a.profile(REGULAR),
    "The profile of a player with a few games": lambda a: a.profile(a.size.players),
    "Entering a tournament": lambda a: a.enter(SIGN_UP),
    "A page of its entrants": Asker.entrants,
    "Entering a running arena": lambda a: a.enter(ARENA),
}


async def milliseconds(path: Path, size: Size, question: str) -> float:
    times = []
    for run in range(RUNS):
        async with open_database(path) as store:
            # A running bot has its live tournaments in memory from its start.
            await store.read.tournaments.live_in_group(None)
            asker = Asker(store, size, run)
            began = time.process_time()
            await QUESTIONS[question](asker)
            times.append(1000 * (time.process_time() - began))
    return median(times)


async def main() -> None:
    with TemporaryDirectory() as folder:
        paths = {size: Path(folder, f"{size.games}.db") for size in (SMALL, LARGE)}
        for size, path in paths.items():
            await build(path, size)
        print("| Request | Small, ms | Large, ms |\n|---|---|---|")
        for question in QUESTIONS:
            times = [await milliseconds(path, size, question) for size, path in paths.items()]
            print(f"| {question} | {times[0]:.1f} | {times[1]:.1f} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
