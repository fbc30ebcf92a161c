"""The games of an earlier release are counted into the totals that it did not keep."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import permutations
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from bot.core.boards.model import EVERYONE, BoardKey, Period
from bot.core.boards.service import Boards
from bot.core.ratings.model import Tally
from bot.core.runtime.clock import DAY, HOUR, SystemClock
from bot.storage import open_database
from engine import Variant

PEOPLE, ERASED, COMPUTER = (101, 102, 103, 104), 105, 106
LAST_GAME_AT = 1_800_000_000 + 100 * DAY
GAMES = 400


class Game(NamedTuple):
    id: int
    finished_at: float
    #: From the best place to the worst.
    players: list[int]
    drawn: bool

    @property
    def durak(self):
        return None if self.drawn else self.players[-1]

    def place_of(self, player):
        place = self.players.index(player) + 1
        return min(place, len(self.players) - 1) if self.drawn else place


def some_games():
    random = Random(5)
    return [
        Game(
            1000 + number,
            LAST_GAME_AT - (GAMES - 1 - number) * 4 * HOUR,
            random.sample((*PEOPLE, ERASED, COMPUTER), random.randint(2, 4)),
            random.random() < 0.1,
        )
        for number in range(GAMES)
    ]


def store_in_format_5(database, games):
    """A rated game leaves a player with as many points as its id."""
    shutil.copy(Path(__file__).with_name("format-5") / "stored.sqlite", database)
    with closing(sqlite3.connect(database)) as stored, stored:

        def add(table, **row):
            sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            stored.execute(sql, list(row.values()))

        for one in (*PEOPLE, ERASED, COMPUTER):
            kind = {"erased": one == ERASED, "computer": "expert" if one == COMPUTER else None}
            add("players", id=one, name="", client_language="ru", **kind)
        for game in games:
            table, common = {"table_id": game.id}, {"id": game.id, "variant": "simple"}
            stored.execute(
                "INSERT INTO tables (id, token, status, setup, host_id, opened_at, active_at,"
                " version, circle) SELECT ?, ?, status, setup, host_id, 0, 0, 0, ''"
                " FROM tables WHERE id = 1",
                [game.id, game.id],
            )
            add("results", finished_at=game.finished_at, evening=game.id, **table, **common)
            for seat, one in enumerate(sorted(game.players), 1):
                own, level = table | {"player_id": one}, "expert" if one == COMPUTER else None
                unused = dict.fromkeys(("held", "seconds", "reminded", "timeouts"), 0)
                add("seats", number=seat, computer=level, **own, **unused)
                add("placings", seat=seat, place=game.place_of(one), lost=one == game.durak, **own)
                if one in PEOPLE and COMPUTER not in game.players:
                    add("rating_changes", was=0, became=game.id, **own)
        stored.execute(
            "INSERT INTO ratings SELECT player_id, 'simple', 25, 3, count(*), max(became)"
            " FROM rating_changes WHERE player_id > 100 GROUP BY 1"
        )


@pytest.fixture
async def migrated(tmp_path):
    store_in_format_5(tmp_path / "durak.db", some_games())
    async with open_database(tmp_path / "durak.db") as store:
        yield store


async def test_profiles_have_the_totals_scores_and_graphs_of_all_games(migrated):
    online, games = migrated.read.online, some_games()
    for player in PEOPLE:
        for mixed in (False, True):
            own = [g for g in games if player in g.players and (COMPUTER in g.players) == mixed]
            counted = Tally(
                len(own), sum(g.durak == player for g in own), sum(g.drawn for g in own)
            )
            assert (await online.history.tallies(player))[Variant.SIMPLE, mixed] == counted
        rated = [g.id for g in games if player in g.players and COMPUTER not in g.players]
        graph = (await online.ratings.history(player))[Variant.SIMPLE]
        assert len(rated) > 100
        assert [(one.game, one.points) for one in graph] == list(enumerate(rated, 1))[-100:]
    for one, other in permutations(PEOPLE, 2):
        leads = [g.place_of(other) - g.place_of(one) for g in games if {one, other} <= {*g.players}]
        score = await online.history.head_to_head(one, other)
        assert (score.games, score.won, score.lost) == (
            len(leads),
            sum(lead > 0 for lead in leads),
            sum(lead < 0 for lead in leads),
        )
    for nobody in (ERASED, COMPUTER):
        assert await online.history.tallies(nobody) == {}
        assert not (await online.history.head_to_head(PEOPLE[0], nobody)).played
        assert (await migrated.read.players.get(nobody)).profile_key is None


@pytest.mark.parametrize("period", Period)
async def test_the_current_boards_have_the_games_since_they_began(migrated, period):
    key = BoardKey.at(LAST_GAME_AT, period, EVERYONE)
    async with migrated.transaction() as tx:
        await Boards(migrated, SystemClock()).catch_up(tx)
    counted = [
        game
        for game in some_games()
        if BoardKey.at(game.finished_at, period, EVERYONE) == key
        and len({*game.players} - {COMPUTER}) > 1
        and game.durak != COMPUTER
    ]
    played = Counter(one for game in counted for one in game.players)
    lost = Counter(game.durak for game in counted)
    scores = await migrated.read.online.boards.all_scores(key)
    assert [(one.player_id, one.games, one.lost) for one in scores] == [
        (one, played[one], lost[one]) for one in PEOPLE
    ]
