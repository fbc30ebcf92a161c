"""What each release stored opens whole in this one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.archive import record_of
from bot.core.online.standing import leaderboard
from bot.core.tournaments.listings import listings
from bot.core.visitors.sessions import find_session
from bot.storage import open_database
from bot.storage.schema import migrations
from engine import Variant, read_record
from tests.chat.club import Club
from tests.rig.reading import is_to_move

HERE = Path(__file__).parent


@pytest.fixture(params=sorted(HERE.glob("format-*")), ids=lambda folder: folder.name)
def release(request, tmp_path):
    shutil.copy(request.param / "stored.sqlite", tmp_path / "durak.db")
    return request.param


def notes_of(release):
    return json.loads((release / "notes.json").read_text("utf-8"))


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


async def test_the_format_of_today_has_a_fixture_and_its_migrations_are_as_released(tmp_path):
    shutil.copy(HERE / f"format-{len(migrations())}" / "stored.sqlite", tmp_path / "old.db")
    async with open_database(tmp_path / "new.db"):
        pass
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert query(tmp_path / "new.db", schema) == query(tmp_path / "old.db", schema)


async def test_its_games_records_ratings_tournament_and_guest_are_all_there(release, tmp_path):
    notes, files = notes_of(release), sorted(release.glob("*.durak"))
    async with open_database(tmp_path / "durak.db") as store:
        read = store.read
        assert await read.tables.finished_ids() == [int(file.stem) for file in files] == [1, 2, 3]
        for file in files:
            record = read_record(file.read_text("utf-8"))
            assert record.replay().result is not None
            assert await record_of(read, int(file.stem)) == record
        assert len(await read.tables.live_ids()) == 3
        assert (await leaderboard(read, Variant.THROW_IN)).total == 3
        assert len(await listings(read, group_id=1)) == 1
        session = await find_session(read, notes["session"], notes["time"])
        assert (await read.players.get(session.player_id)).language == "ru"
    assert query(tmp_path / "durak.db", "PRAGMA foreign_key_check") == []
    assert ("Гусь",) in query(tmp_path / "durak.db", "SELECT display_name FROM players")


async def test_its_half_made_move_its_lobby_and_its_queue_go_on_by_the_old_buttons(
    release, tmp_path
):
    notes, club = notes_of(release), Club(tmp_path)
    club.clock.time = notes["time"]
    # This Telegram has none of the old messages, and must not reuse their ids.
    club.telegram.updates.last_id = 10**6
    async with club:
        await club.wait(0)
        club.telegram.tap_data(club.ann, club.hand(club.ann), notes["card_button"])
        club.telegram.tap_data(club.dan, club.group.messages[-1], notes["join_button"])
        await club.settle()
        assert await club.moves(notes["table"]) == ["1 lead 6S 6D 8C"]
        assert is_to_move(club.hand(club.bob, notes["table"]))
        assert "Dan" in club.table(notes["table"] + 1).text
        await club.whisper(club.people[6], "/play")
        assert "Гусь" in club.hand(club.people[7]).text
