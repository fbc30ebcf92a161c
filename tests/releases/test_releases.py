"""What each release stored opens whole in this one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.history.games import record_of
from bot.core.players.linking import guest_of
from bot.core.players.sessions import find_session
from bot.core.tables.dealing import carried_score
from bot.core.tables.sides import sides_changed
from bot.core.tournaments.view import listings
from bot.storage import open_database
from bot.storage.schema import migrations
from engine import Variant, read_record
from engine.fairness import deal_matches
from tests.rig.chat import ChatDriver
from tests.rig.chat_tournaments import ChatTournaments
from tests.rig.menus import from_home, last
from tests.rig.reading import is_to_move

HERE = Path(__file__).parent


@pytest.fixture(params=sorted(HERE.glob("format-*")), ids=lambda folder: folder.name)
def release(request, tmp_path):
    shutil.copy(request.param / "stored.sqlite", tmp_path / "durak.db")
    return request.param


def notes_of(release):
    return json.loads((release / "notes.json").read_text("utf-8"))


def plays_together(release):
    """From format 8 on there is a second group, with a team match and two newcomers' lobby."""
    return "match" in notes_of(release)


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


async def test_the_format_of_today_has_a_fixture_and_its_migrations_are_as_released(tmp_path):
    shutil.copy(HERE / f"format-{len(migrations())}" / "stored.sqlite", tmp_path / "old.db")
    async with open_database(tmp_path / "new.db"):
        pass
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert query(tmp_path / "new.db", schema) == query(tmp_path / "old.db", schema)


def test_the_fixture_of_today_has_rows_in_every_table(tmp_path):
    database = shutil.copy(HERE / f"format-{len(migrations())}" / "stored.sqlite", tmp_path)
    names = [
        name for (name,) in query(database, "SELECT name FROM sqlite_master WHERE type = 'table'")
    ]
    assert [name for name in names if not query(database, f"SELECT 1 FROM {name}")] == []


async def test_every_player_has_the_data_that_the_release_exported(release, tmp_path):
    lines = (release / "players.jsonl").read_text("utf-8").splitlines()
    async with open_database(tmp_path / "durak.db") as store:
        assert len(lines) == (11 if plays_together(release) else 9)
        for then in map(json.loads, lines):
            player = await store.read.players.get(then["player"]["id"])
            now = await store.read.online.accounts.export(player.id)
            assert {part: now[part] for part in then} == then


async def test_its_games_records_ratings_tournament_and_guest_are_all_there(release, tmp_path):
    notes, files = notes_of(release), sorted(release.glob("*.durak"))
    async with open_database(tmp_path / "durak.db") as store:
        read = store.read
        assert await read.tables.finished_ids() == [int(file.stem) for file in files]
        assert len(files) == (5 if plays_together(release) else 3)
        for file in files:
            record = read_record(file.read_text("utf-8"))
            assert record.replay().result is not None
            assert deal_matches(record)
            assert await record_of(read, int(file.stem)) == record
        lobbies = 3 if plays_together(release) else 2
        live = [await read.tables.get(table) for table in await read.tables.live_ids()]
        assert sorted(table.status for table in live) == ["lobby"] * lobbies + ["playing"] * 2
        ratings = [await read.online.ratings.get(one, Variant.THROW_IN) for one in (1, 2, 3)]
        assert [rating.points for rating in ratings] == [868, 1040, 1120]
        assert len(await listings(read, group_id=1)) == 2
        [series] = await read.tournaments.series.of_group(1)
        assert len(await read.tournaments.series.subscribers(series.id)) == 1
        assert len(await read.tournaments.held_news.players()) == 1
        session = await find_session(read, notes["session"], notes["time"])
        assert (await read.players.get(session.player_id)).language == "ru"
        assert await read.visitors.preferences(session.player_id) == {
            "cloth": "blue",
            "volume": 0.5,
        }
        assert (await guest_of(read, notes["link"], notes["time"])).id == session.player_id
    assert query(tmp_path / "durak.db", "PRAGMA foreign_key_check") == []
    assert ("Гусь",) in query(tmp_path / "durak.db", "SELECT display_name FROM players")


async def test_its_team_match_goes_on_with_its_sides_and_its_score(tmp_path):
    release = HERE / f"format-{len(migrations())}"
    shutil.copy(release / "stored.sqlite", tmp_path / "durak.db")
    notes, chat = notes_of(release), LaterChat(tmp_path)
    chat.clock.time = notes["time"]
    chat.telegram.updates.last_id = 10**6
    async with chat:
        last_game = await chat.read.tables.get(notes["match"])
        assert (await chat.record(last_game.id)).rules.first_leader == 3
        lobby = await chat.do(chat.service.lobbies.rematch, last_game.id, last_game.host_id)
        assert not sides_changed(last_game, lobby)
        assert (await carried_score(chat.read, lobby)).match.games == 2


class LaterChat(ChatDriver):
    """Its Telegram has none of the old updates and messages, and must not reuse their ids."""

    async def start(self):
        for conversation in self.telegram.chats.values():
            conversation.last_message_id += 10**6
        await super().start()


async def test_what_was_under_way_goes_on_and_the_old_buttons_work(release, tmp_path):
    notes, chat = notes_of(release), LaterChat(tmp_path)
    chat.clock.time = notes["time"]
    chat.telegram.updates.last_id = 10**6
    async with chat:
        await chat.wait(0)
        for asker in (chat.bob, chat.cat):
            assert (
                sum(
                    "/newgame" in message.text and "/rules" in message.text
                    for message in chat.private(asker).messages
                )
                == 1
            )
        chat.telegram.tap_data(chat.ann, chat.hand(chat.ann), notes["card_button"])
        chat.telegram.tap_data(chat.dan, chat.group.messages[-1], notes["join_button"])
        await chat.settle()
        assert await chat.moves(notes["table"]) == ["1 lead 6S 6D 8C"]
        assert is_to_move(chat.hand(chat.bob, notes["table"]))
        assert "Dan" in chat.table(notes["table"] + 1).text
        await chat.say_in_private(chat.people[6], "/play")
        assert "Гусь" in chat.hand(chat.people[7]).text
        await ChatTournaments(chat).resign(chat.people[5])
        assert "🥇" in (await chat.say_in_private(chat.people[4], "/profile")).text
        await from_home(chat, chat.cat, "My games")
        assert last(chat, chat.cat).button("Dan invites you")
