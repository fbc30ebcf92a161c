"""A database of a busy service, for `benchmarks.lists`."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice, permutations, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.core.boards.model import BoardKey, Period
from bot.core.matchmaking.model import Ticket, Wish
from bot.core.ratings.model import GRAPH_GAMES
from bot.core.ratings.skill import Rating
from bot.core.runtime.clock import DAY, HOUR, SystemClock
from bot.core.service import Service
from bot.core.social.friends import MOST_FRIENDS, MOST_REQUESTS
from bot.core.store import Transaction
from bot.core.tables.model import Seat, Status, Table, TableKind
from bot.core.tables.options import Setup
from bot.core.tournaments.model import Entrant, Pairing, Stage, Tournament, TournamentState
from bot.core.tournaments.plan import Format, Plan
from bot.storage import open_database
from bot.storage.encoding import dump_setup
from bot.storage.totals import count_games
from engine import Rules, Variant

GROUP_MEMBERS = 200
#: This player is in every twentieth game, and this group has every tenth.
REGULAR = GROUP = 1
#: Who looks at others' profiles.
VIEWER = 2
#: Ids of tournaments.
SIGN_UP, ARENA = 1, 2
#: Game number N ends at second N, so all of them fall in one week.
WEEK, MONTH = (BoardKey.at(0, period) for period in Period)
ARENA_GAMES_EACH = 10


class Size(NamedTuple):
    games: int
    players: int
    #: As many again are running.
    lobbies: int
    searches: int
    entrants: int

    @property
    def friends(self) -> range:
        """The first half of them are the last to be dealt into running games."""
        first = 3 * self.lobbies - MOST_FRIENDS // 2 + 1
        return range(first, first + MOST_FRIENDS)


async def build(path: Path, size: Size) -> None:
    async with open_database(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("PRAGMA cache_size = -500000")
            store_players(db, size)
            store_games(db, size)
            store_sums(db, size)
            store_friends(db, size)
    async with open_database(path) as store, store.transaction() as tx:
        await open_tables(tx, Service(store, SystemClock(), random=Random(1)), size)
        await open_tournaments(tx, size)


def search_of(player: int) -> Ticket:
    """For every game and size, and begun at second 0, so that everyone is within its reach."""
    wish = Wish(tuple(Variant), (2, 3, 4, 5, 6))
    return Ticket(player, Variant.SIMPLE, 1000, 0, DAY, time.time(), time.time(), wish=wish)


def store_players(db: sqlite3.Connection, size: Size) -> None:
    random = Random(1)
    db.execute("INSERT INTO groups (title, language) VALUES ('Cards', 'en')")
    for player in range(1, size.players + 1):
        sql = "INSERT INTO players (name, client_language, profile_key) VALUES (?, 'en', ?)"
        db.execute(sql, (f"P{player}", f"key{player}"))
        for variant in Variant:
            rating = Rating(random.gauss(25, 4), 6, 10)
            values = player, variant, rating.mu, rating.sigma, rating.games, rating.points
            db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?)", values)
    points = product([REGULAR], Variant, range(1, GRAPH_GAMES + 1))
    db.executemany("INSERT INTO rating_history VALUES (?, ?, ?, 1000, 0)", points)


def store_games(db: sqlite3.Connection, size: Size) -> None:
    """Rows as finished games leave them, but without cards and moves, which no list reads."""
    random, variants = Random(1), list(Variant)
    for table in range(1, size.games + 1):
        group, variant = GROUP if table % 10 == 0 else None, random.choice(variants)
        among = range(2, (GROUP_MEMBERS if group else size.players) + 1)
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
            db.execute(
                "INSERT INTO placings (table_id, seat, player_id, place, lost)"
                " VALUES (?, ?, ?, ?, ?)",
                (table, seat, player, seat, seat == len(players)),
            )


def store_sums(db: sqlite3.Connection, size: Size) -> None:
    """The boards' points are simply wins less losses: the service's own count takes a minute."""
    played = "FROM placings JOIN results USING (table_id)"
    for sql in (
        *count_games("TRUE", f"player_id IN ({REGULAR}, {VIEWER})"),
        "INSERT INTO rating_changes SELECT player_id, table_id, 1000, 1000 FROM placings",
        "INSERT INTO group_scores SELECT group_id, player_id, count(*), sum(lost)"
        f" {played} WHERE group_id GROUP BY 1, 2",
        f"UPDATE last_counted SET result_id = {size.games}",
        f"UPDATE boards_counted SET result_id = {size.games}",
    ):
        db.execute(sql)
    for key, (board, games) in product((WEEK, MONTH), ((0, "TRUE"), (GROUP, "group_id"))):
        db.execute(
            "INSERT INTO period_scores SELECT ?, ?, ?, player_id, count(*) - 2 * sum(lost),"
            f" count(*), sum(lost), 0, 0, 0, '[]' {played} WHERE {games} GROUP BY player_id",
            (key.period, key.ends_at, board),
        )


def store_friends(db: sqlite3.Connection, size: Size) -> None:
    for friend in size.friends:
        db.executemany("INSERT INTO friends VALUES (?, ?, 0)", permutations((REGULAR, friend)))
    for other in range(2, 2 + MOST_REQUESTS):
        db.execute("INSERT INTO friend_requests VALUES (?, ?, 0, 1, NULL)", (other, REGULAR))
        db.execute("INSERT INTO blocks VALUES (?, ?)", (REGULAR, other + MOST_REQUESTS))


async def open_tables(tx: Transaction, service: Service, size: Size) -> None:
    """Only the friends' games have cards, since nothing that is measured reads the others'."""
    people, now = iter(range(1, size.players)), time.time()
    setups = cycle(Setup(Rules(variant, seats)) for seats in (2, 3, 4) for variant in Variant)
    for host in islice(people, size.lobbies):
        lobby = Table(0, f"t{host}", next(setups), host, now, now, seats=(Seat(host, seen_at=now),))
        await tx.tables.add(replace(lobby, kind=TableKind.PRIVATE, public=True))
    for host in islice(people, size.lobbies):
        seats = Seat(host), Seat(next(people))
        if host in size.friends:
            await service.lobbies.deal_to(tx, seats, Setup(), TableKind.QUICK, public=True)
        else:
            game = Table(0, f"t{host}", Setup(), host, now, now, Status.PLAYING, seats=seats)
            await tx.tables.add(replace(game, kind=TableKind.QUICK, public=True))
    for _ in range(size.searches):
        await tx.online.tickets.save(search_of(next(people)))


async def open_tournaments(tx: Transaction, size: Size) -> None:
    """One that starts in an hour, and an arena that has run for a while."""
    now, plan, random = time.time(), Plan(Format.ARENA, Setup()), Random(1)
    entrants = tuple(map(Entrant, range(1, size.entrants + 1)))
    pairs = (
        tuple(random.sample(range(1, size.entrants + 1), 2))
        for _ in range(size.entrants * ARENA_GAMES_EACH // 2)
    )
    played = tuple(Pairing(0, n, pair, now, losers=pair[:1]) for n, pair in enumerate(pairs))
    for tournament, pairings in (
        (Tournament(0, "sign-up", plan, now, now + HOUR), ()),
        (Tournament(0, "arena", plan, now, now, Stage.RUNNING), played),
    ):
        added = await tx.tournaments.add(tournament)
        await tx.tournaments.save(TournamentState(added.tournament, entrants, pairings))
