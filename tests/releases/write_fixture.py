"""Writes this release's fixture: `python -m tests.releases.write_fixture`.

Run it when a release has a new database format. The folders of earlier ones never change.
"""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.chat_state import InboxEntry
from bot.core.players import linking
from bot.core.players.sessions import admit_guest, find_session
from bot.storage import open_database
from bot.storage.schema import migrations
from engine import write_record
from tests.chat.club import Club
from tests.chat.online.steps import from_home
from tests.chat.tournaments.ring import about
from tests.core.club import until
from tests.rig.reading import screen_in


async def live_an_evening(club):
    """Returns what a later release needs in order to go on from here."""
    ann, bob, cat, dan, eve, fay, gus, hal = club.people
    for variant, people in (("simple", (ann, bob)), ("throw-in", (ann, bob, cat))):
        await club.finish(*people, table=await club.deal(*people, variant=variant))
    options = ("52 cards", "First bout: 5", "Neighbours")
    await club.finish(
        cat, dan, table=await club.deal(cat, dan, variant="transfer", options=options)
    )

    club.stacker.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH")
    table = await club.deal(ann, bob, variant="simple")
    await club.play(ann, "6 6 + …")
    lobby = await club.open(cat)
    await club.say(ann, "/newtournament swiss")
    for person in (eve, fay):
        await club.say(person, "/enter")
    await club.say(ann, "/starttournament")
    await club.wait(10)
    panel = await club.say(ann, "/tournaments")
    for label in ("Regular", "Add one", "Done", "Tournament 2"):
        await club.tap(ann, panel, label)
    await club.tap(dan, about(club.group, 2)[-1], "Remind me")
    await from_home(club, dan, "Profile", "Opponents", "Cat", "Invite")
    await club.whisper(gus, "/name Гусь")
    await club.whisper(hal, "/play")
    async with club.service.store.transaction() as tx:
        now = club.clock.now()
        session = await admit_guest(tx, "Guest", "ru", now)
        guest = (await find_session(tx, session, now)).player_id
        await tx.visitors.save_preferences(guest, {"cloth": "blue", "volume": 0.5})
        link, _ = await linking.begin(tx, guest, now)
        players = {one: (await tx.chats.get(one.id)).player_id for one in club.people}
        await tx.online.blocks.put(players[bob], players[fay], True)
        await tx.groups.set_banned(1, players[gus], True)
        await tx.tournaments.held_news.add(players[eve], 1)
    return {
        "time": club.clock.now(),
        "table": table,
        "card_button": screen_in(club.private(ann), table).button("8♣").data,
        "join_button": lobby.button("Join").data,
        "session": session,
        "link": link,
    }


async def stop_in_mid_work(club):
    """Bob's answer is written but not sent, and Cat's request is stored but not handled."""
    telegram, outbox = club.telegram, club.service.store.read.outbox
    telegram.faults.fail(429, chat_id=club.bob.id, times=None, retry_after=3600)
    telegram.say(club.bob, club.private(club.bob), "/help")
    await until(lambda: outbox.pending(club.bob.id))
    await club.stop()
    telegram.say(club.cat, club.private(club.cat), "/help")
    update = telegram.updates.pending[-1]
    async with open_database(club.database) as store:
        await store.probe()
        async with store.transaction() as tx:
            await tx.inbox.add([InboxEntry(update.id, json.dumps(update.body))], club.clock.now())
        players = await store.read.access.column("SELECT id FROM players")
        return [await store.read.online.accounts.export(player) for player in players]


async def main(target):
    with TemporaryDirectory() as folder:
        async with Club(Path(folder)) as club:
            notes = await live_an_evening(club)
            finished = await club.service.store.read.tables.finished_ids()
            records = {table: write_record(await club.record(table)) for table in finished}
            exports = await stop_in_mid_work(club)
        with closing(sqlite3.connect(club.database)) as database:
            database.execute("VACUUM INTO ?", [str(Path(folder) / "packed.db")])
        shutil.copy(Path(folder) / "packed.db", target / "stored.sqlite")
    for table, text in records.items():
        (target / f"{table}.durak").write_text(text, encoding="utf-8")
    lines = (json.dumps(export, ensure_ascii=False) + "\n" for export in exports)
    (target / "players.jsonl").write_text("".join(lines), encoding="utf-8")
    (target / "notes.json").write_text(json.dumps(notes, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    (target := Path(__file__).with_name(f"format-{len(migrations())}")).mkdir()
    asyncio.run(main(target))
