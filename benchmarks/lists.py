"""How long lists and leaderboards take with 100,000 stored games.

python -m benchmarks.lists
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.core.boards.model import BoardKey, Period
from bot.core.boards.standings import last_week, own_standing, period_board
from bot.core.history.games import history_of, recent_opponents
from bot.core.matchmaking.crowd import crowd_for
from bot.core.matchmaking.model import Ticket, Wish
from bot.core.matchmaking.pairing import GameFinder
from bot.core.ratings.model import GRAPH_GAMES
from bot.core.ratings.skill import Rating
from bot.core.ratings.stats import group_board, leaderboard, stats_of
from bot.core.runtime.clock import DAY, SystemClock
from bot.core.service import Service
from bot.core.social.availability import Activity
from bot.core.social.contacts import contacts_of
from bot.core.social.friends import MOST_FRIENDS, MOST_REQUESTS
from bot.core.social.player_profile import player_by_key, profile_of
from bot.core.store import Records
from bot.core.tables.listings import my_tables, open_tables, running_games
from bot.core.tables.model import Seat, TableFilter, TableKind
from bot.core.tables.options import Setup
from bot.core.tournaments.view import trophies_of
from bot.storage import open_database
from bot.storage.encoding import dump_setup
from bot.storage.totals import count_games
from engine import Rules, Variant

GAMES = 100_000
PLAYERS = 20_000
LOBBIES = RUNNING = 500
SEARCHES = 200
GROUP_MEMBERS = 200
#: This player is in every twentieth game, and this group has every tenth.
REGULAR = GROUP = 1
#: The first half of them are the last to be dealt into running games.
FRIENDS = range(LOBBIES + 2 * RUNNING - 49, LOBBIES + 2 * RUNNING - 49 + MOST_FRIENDS)
RUNS = 15
#: Game number N ends at second N, so all of them fall in one week.
WEEK, MONTH = (BoardKey.at(GAMES, period) for period in Period)


def search_of(player: int) -> Ticket:
    """For every game and size, and begun at second 0, so that everyone is within its reach."""
    wish = Wish(tuple(Variant), (2, 3, 4, 5, 6))
    return Ticket(player, Variant.SIMPLE, 1000, 0, DAY, time.time(), time.time(), wish=wish)


QUESTIONS: dict[str, Callable[[Records], Awaitable[object]]] = {
    "Open tables": lambda records: open_tables(records, REGULAR),
    "Open tables, filtered, last page": lambda records: open_tables(
        records, REGULAR, TableFilter(Variant.SIMPLE, 2, True), page=LOBBIES
    ),
    "Running games": lambda records: running_games(records, REGULAR),
    "Who is here": lambda records: crowd_for(records, REGULAR, time.time()),
    "One look of a search": lambda records: GameFinder(
        records, search_of(REGULAR), Setup(), time.time()
    ).best_match(),
    "My games": lambda records: my_tables(records, REGULAR),
    "Leaderboard": lambda records: leaderboard(records, Variant.SIMPLE),
    "Leaderboard, last page": lambda records: leaderboard(records, Variant.SIMPLE, PLAYERS),
    "Group's board": lambda records: group_board(records, GROUP),
    "This week": lambda records: period_board(records, WEEK),
    "This week, last page": lambda records: period_board(records, WEEK, PLAYERS),
    "This month": lambda records: period_board(records, MONTH),
    "Own place this week": lambda records: own_standing(records, WEEK, REGULAR),
    "Group's week": lambda records: period_board(records, WEEK._replace(group_id=GROUP)),
    "Group's month": lambda records: period_board(records, MONTH._replace(group_id=GROUP)),
    "Group's weekly summary": lambda records: last_week(records, GROUP, GAMES + 7 * DAY),
    "Stats": lambda records: stats_of(records, REGULAR),
    "History": lambda records: history_of(records, REGULAR),
    "History, last page": lambda records: history_of(records, REGULAR, GAMES),
    "Recent opponents": lambda records: recent_opponents(records, REGULAR),
    "Friends: 100, and 50 requests": lambda records: contacts(records, REGULAR),
    "Profile, 5,000 games": lambda records: profile(records, 2, REGULAR),
    "Profile, a few games": lambda records: profile(records, REGULAR, PLAYERS),
}


async def contacts(records: Records, player_id: int) -> object:
    """At their worst: every friend is in the chat, and half of them are in games."""
    activity = Activity(SystemClock())
    for friend in FRIENDS:
        activity.used_chat(friend)
    return await contacts_of(
        records, activity, player_id, await recent_opponents(records, player_id)
    )


async def profile(records: Records, viewer_id: int, player_id: int) -> object:
    player = await player_by_key(records, f"key{player_id}")
    found = await profile_of(records, Activity(SystemClock()), viewer_id, player)
    return found, await trophies_of(records, player_id)


def store_friends(db: sqlite3.Connection) -> None:
    for sql in count_games("TRUE"):
        db.execute(sql)
    db.execute("UPDATE players SET profile_key = 'key' || id")
    for friend in FRIENDS:
        db.execute("INSERT INTO friends VALUES (?1, ?2, 0), (?2, ?1, 0)", (REGULAR, friend))
    for sender in range(2, 2 + MOST_REQUESTS):
        db.execute("INSERT INTO friend_requests VALUES (?, ?, 0, 1, NULL)", (sender, REGULAR))
    points = product([REGULAR], Variant, range(1, GRAPH_GAMES + 1))
    db.executemany("INSERT INTO rating_history VALUES (?, ?, ?, 1000, 0)", points)
    db.commit()


def store_games(db: sqlite3.Connection) -> None:
    """Rows as finished games leave them, but without cards and moves, which no list reads."""
    random, variants = Random(1), list(Variant)
    db.execute("INSERT INTO groups (title, language) VALUES ('ChatDriver', 'en')")
    for player in range(1, PLAYERS + 1):
        db.execute("INSERT INTO players (name, client_language) VALUES (?, 'en')", [f"P{player}"])
        for variant in variants:
            rating = Rating(random.gauss(25, 4), 6, 10)
            values = player, variant, rating.mu, rating.sigma, rating.games, rating.points
            db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?)", values)
    for table in range(1, GAMES + 1):
        group, variant = GROUP if table % 10 == 0 else None, random.choice(variants)
        among = range(2, (GROUP_MEMBERS if group else PLAYERS) + 1)
        players = random.sample(among, random.choice((2, 2, 3, 4)))
        if table % 20 == 1:
            players[random.randrange(len(players))] = REGULAR
        setup = dump_setup(Setup(Rules(variant, len(players))))
        db.execute(
            "INSERT INTO tables (id, token, status, setup, host_id, group_id, opened_at, active_at,"
            " version, circle, public) VALUES (?, ?, 'finished', ?, ?, ?, ?, ?, 40, '', 1)",
            (table, table, setup, players[0], group, table, table),
        )
        db.execute(
            "INSERT INTO results (id, table_id, group_id, variant, finished_at, evening)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (table, table, group, variant, table, table),
        )
        for seat, player in enumerate(players, 1):
            db.execute(
                "INSERT INTO seats (table_id, number, player_id, held, seconds, reminded, timeouts)"
                " VALUES (?, ?, ?, 0, 0, 0, 0)",
                (table, seat, player),
            )
            placing = table, seat, player, seat, seat == len(players)
            db.execute(
                "INSERT INTO placings (table_id, seat, player_id, place, lost)"
                " VALUES (?, ?, ?, ?, ?)",
                placing,
            )
    db.executescript(
        "INSERT INTO rating_changes SELECT player_id, table_id, 1000, 1000 FROM placings;"
        "INSERT INTO group_scores SELECT group_id, player_id, count(*), sum(lost)"
        "  FROM placings JOIN results USING (table_id) WHERE group_id GROUP BY 1, 2;"
        f"UPDATE last_counted SET result_id = {GAMES}"
    )


async def open_live_tables(path: Path) -> None:
    async with open_database(path) as store, store.transaction() as tx:
        lobbies, people = Service(store, SystemClock()).lobbies, iter(range(1, PLAYERS))
        for _ in range(LOBBIES):
            await lobbies.open_private(tx, next(people), public=True)
        for _ in range(RUNNING):
            seats = [Seat(next(people)), Seat(next(people))]
            await lobbies.deal_to(tx, seats, Setup(), TableKind.QUICK, public=True)
        for _ in range(SEARCHES):
            await tx.online.tickets.save(search_of(next(people)))


async def count_boards(path: Path) -> None:
    """As after an upgrade, which finds the games stored and not yet on any week's board."""
    async with open_database(path) as store, store.transaction() as tx:
        began = time.process_time()
        await Service(store, SystemClock()).boards.catch_up(tx)
        print(f"Counted into the week's boards in {time.process_time() - began:.0f} s of CPU")


async def main() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "durak.db")
        async with open_database(path):
            with closing(sqlite3.connect(path)) as db:
                store_games(db)
                store_friends(db)
        await count_boards(path)
        await open_live_tables(path)
        print(f"Milliseconds over {RUNS} runs, each on a newly opened database: median, worst")
        for name, ask in QUESTIONS.items():
            times = []
            for _ in range(RUNS):
                async with open_database(path, read_only=True) as store:
                    began = time.perf_counter()
                    await ask(store.read)
                    times.append(1000 * (time.perf_counter() - began))
            print(f"{name:34}{median(times):7.1f}{max(times):7.1f}")


if __name__ == "__main__":
    asyncio.run(main())
