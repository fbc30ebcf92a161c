"""Each format through a kill of the real process, with players in the chat and on the web."""

import asyncio
import re
import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest
from aiohttp import ClientError, ClientSession, WSMsgType

from bot.sandbox import serve_bot_api
from tests.rig.chat_tournaments import about
from tests.rig.process import BotProcess
from tests.rig.reading import is_result, screen_in, table_of
from tests.rig.recording import RecordingTelegram
from tests.rig.tables import gather
from tests.rig.tapping import PATIENCE, play_out

# A busy machine slows real processes severalfold.
pytestmark = pytest.mark.timeout(900)

# Guests can enter only public tournaments. These start long after the test, until it moves them.
SCHEDULE = "; ".join(
    f"{kind} {variant} 0 0 29 2 * clock=120 {options}"
    for kind, variant, options in [
        ("arena", "simple", "minutes=15"),
        ("swiss", "throw-in", "rounds=3 deck=24"),
        ("knockout", "transfer", "deck=24"),
    ]
)
FORMATS = {1: "Arena", 2: "Swiss", 3: "Knockout"}


class Guest:
    """Plays what the socket offers, and comes back when it is cut off."""

    def __init__(self, http, url):
        self.http, self.url, self.token = http, url, ""

    async def call(self, name, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        async with self.http.post(f"{self.url}/api/{name}", json=body, headers=headers) as answer:
            assert answer.status == 200, await answer.text()
            return await answer.json()

    async def enter(self, kind):
        self.token = (await self.call("session"))["token"]
        live = (await self.call("tournaments/list"))["live"]
        self.tournament = next(one["token"] for one in live if one["format"] == kind.lower())
        await self.call("tournaments/enter", tournament=self.tournament)

    async def play(self):
        while True:
            self.watched = None
            with suppress(ClientError, ConnectionError):
                async with self.http.ws_connect(f"{self.url}/api/socket") as socket:
                    await socket.send_json({"type": "hello", "token": self.token})
                    async for message in socket:
                        if message.type is WSMsgType.TEXT and (
                            reply := self._reply(message.json())
                        ):
                            # A socket may send only so many messages a second.
                            await asyncio.sleep(0.07)
                            await socket.send_json(reply)
            await asyncio.sleep(0.2)

    def _reply(self, frame):
        if frame["type"] == "me" and frame["tables"]:
            if (token := frame["tables"][0]["token"]) != self.watched:
                self.watched = token
                return {"type": "watch", "table": token}
        elif frame["type"] == "table" and frame["status"] == "playing":
            self.table = frame
            if frame["game"]["seats"][frame["seat"] - 1]["toMove"]:
                return self._choose(frame["game"]["choice"])
        elif frame["type"] == "reply" and (choice := frame.get("choice")):
            # A selection can be answered after the turn is over, and then offers nothing.
            offers = choice["playable"] or choice["moves"] or choice["decline"]
            if offers and frame["version"] == self.table["version"]:
                return self._choose(choice)
        return None

    def _choose(self, choice):
        table = self.table
        if choice["playable"] and not choice["moves"]:
            cards = [*choice["cards"], choice["playable"][0]]
            return {"type": "select", "table": table["token"], "cards": cards}
        move = (choice["moves"] or [choice["decline"]])[0]["move"]
        where = {"table": table["token"], "seat": table["seat"], "version": table["version"]}
        return {"type": "move", "move": move, **where}


async def enter_in_chat(telegram, person, number):
    chat = telegram.private_chat(person)
    telegram.say(person, chat, "/tournaments")
    listed = await telegram.until(
        lambda: next((m for m in chat.messages if re.match("Tournaments|Турниры", m.text)), None),
        PATIENCE,
    )
    telegram.tap(person, listed, f" {number} ")
    await telegram.until(lambda: about(chat, number), PATIENCE)
    telegram.tap(person, listed, listed.buttons[0])
    await telegram.until(lambda: "✅" in listed.text, PATIENCE)


async def follow_the_bot(telegram, person):
    """Plays whatever hand comes, until told that the tournament is over."""
    chat = telegram.private_chat(person)

    def hand():
        shown = screen_in(chat)
        return None if is_result(shown) else shown

    def verdict():
        return next((message for message in about(chat) if "🏁" in message.text), None)

    while not verdict():
        if shown := await telegram.until(lambda: verdict() or hand(), 2 * PATIENCE) and hand():
            await play_out(telegram, person, table_of(shown), Random(person.id))
    return verdict()


async def until_stored(telegram, sql):
    async with asyncio.timeout(PATIENCE):
        while not telegram.rows(sql)[0][0]:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def restart_later(bot, sql):
    """The real process has the real clock, so its stored times are moved while it is dead."""
    await bot.kill()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute(sql)
    await bot.start()


async def test_each_format_runs_through_a_kill_with_chat_and_web_players(tmp_path):
    telegram = RecordingTelegram(tmp_path / "durak.db")
    settings = {"bot_token": telegram.token, "taps_per_second": 0, "tournaments": SCHEDULE}
    async with (
        serve_bot_api(telegram) as url,
        BotProcess(tmp_path, telegram_api_url=url, **settings) as bot,
        ClientSession() as http,
        asyncio.TaskGroup() as tasks,
    ):
        await until_stored(telegram, "SELECT count(*) = 3 FROM tournaments")
        _, people = gather(telegram, ["Ann", "Bob", "Cat", "Dan", "Eve"])
        entered = dict(zip(people, (1, 2, 2, 3, 3), strict=True))
        for person, number in entered.items():
            await enter_in_chat(telegram, person, number)
        guests = [Guest(http, bot.url) for _ in FORMATS]
        for guest, kind in zip(guests, FORMATS.values(), strict=True):
            await guest.enter(kind)
        await restart_later(bot, "UPDATE tournaments SET starts_at = strftime('%s')")

        on_web = [tasks.create_task(guest.play()) for guest in guests]
        in_chat = [tasks.create_task(follow_the_bot(telegram, person)) for person in people]
        await until_stored(
            telegram,
            "SELECT count(DISTINCT tournament_id) = 3 FROM pairings JOIN moves USING (table_id)"
            " WHERE moves.number >= 2",
        )
        # The arena's quarter of an hour passes in the downtime.
        await restart_later(bot, "UPDATE tournaments SET starts_at = starts_at - 900 WHERE id = 1")
        assert telegram.rows("SELECT count(*) FROM tournaments WHERE stage = 'running'")[0][0] >= 2
        verdicts = await asyncio.gather(*in_chat)
        for task in on_web:
            task.cancel()
        boards = [await one.call("tournaments/show", tournament=one.tournament) for one in guests]

    assert [board["stage"] for board in boards] == ["finished"] * 3
    for (person, number), verdict in zip(entered.items(), verdicts, strict=True):
        lines = boards[number - 1]["standings"]["items"]
        place = next(line["place"] for line in lines if line["name"] == person.name)
        assert re.search(f": {place} (of|из) {len(lines)}", verdict.text)
    swiss = boards[1]["standings"]["items"]
    assert [line["wins"] + line["draws"] + line["losses"] for line in swiss] == [2, 2, 2]
    assert sum(line["points"] for line in swiss) == 12
    assert [len(matches) for matches in boards[2]["bracket"]] == [2, 1]

    # Every table belongs to one pairing, and was played out by its own players.
    tables = [table for (table,) in telegram.rows("SELECT id FROM tables ORDER BY 1")]
    paired = telegram.rows("SELECT table_id FROM pairings WHERE table_id ORDER BY 1")
    assert tables == [table for (table,) in paired]
    assert not telegram.rows("SELECT 1 FROM moves WHERE cause = 'timeout' OR move = 'resign'")
    for table in tables:
        assert telegram.record_of(table).replay().result is not None
        assert telegram.leaks(table) == telegram.lost_moves(table) == []
