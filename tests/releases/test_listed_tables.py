"""The public tables of an earlier release are in the lists after the upgrade."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.core.tables.listings import my_tables, open_tables, running_games
from bot.core.tables.model import Status, TableFilter
from bot.storage import open_database


async def upgraded_with(database, *statements):
    shutil.copy(Path(__file__).with_name("format-5") / "stored.sqlite", database)
    with closing(sqlite3.connect(database)) as stored:
        stored.executescript(";".join(["UPDATE tables SET public = 1", *statements]))
    return open_database(database)


async def test_each_live_table_is_found_by_its_options_and_by_its_players(tmp_path):
    async with await upgraded_with(tmp_path / "durak.db") as store:
        read = store.read
        live = [await read.tables.get(table) for table in await read.tables.live_ids()]
        for status, find in (Status.LOBBY, open_tables), (Status.PLAYING, running_games):
            assert (await find(read, None)).total == 2
            for table in (table for table in live if table.status is status):
                setup = table.setup
                wanted = TableFilter(
                    setup.rules.variant, setup.rules.players, setup.turn_seconds > 0
                )
                assert table in [one.table for one in (await find(read, None, wanted)).items]
        for player in range(1, 10):
            own = {table.id for table in live if table.number_of(player)}
            assert {one.table.id for one in await my_tables(read, player)} == own


async def test_a_full_lobby_and_a_damaged_table_are_left_out(tmp_path):
    full = "UPDATE tables SET status = 'lobby' WHERE id = 4"
    damaged = "UPDATE tables SET setup = '{' WHERE status = 'playing'"
    async with await upgraded_with(tmp_path / "durak.db", full, damaged) as store:
        assert (await store.read.tables.get(4)).is_full
        assert (await open_tables(store.read, None)).total == 2
        assert (await running_games(store.read, None)).total == 0
