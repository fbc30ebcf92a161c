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

from bot.core.visitors.sessions import admit_guest
from bot.storage.schema import migrations
from engine import write_record
from tests.chat.club import Club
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
    await club.whisper(gus, "/name Гусь")
    await club.whisper(hal, "/play")
    async with club.service.store.transaction() as tx:
        session = await admit_guest(tx, "Guest", "ru", club.clock.now())
    return {
        "time": club.clock.now(),
        "table": table,
        "card_button": screen_in(club.private(ann), table).button("8♣").data,
        "join_button": lobby.button("Join").data,
        "session": session,
    }


async def main(target):
    with TemporaryDirectory() as folder:
        async with Club(Path(folder)) as club:
            notes = await live_an_evening(club)
            finished = await club.service.store.read.tables.finished_ids()
            records = {table: write_record(await club.record(table)) for table in finished}
        with closing(sqlite3.connect(club.database)) as database:
            database.execute("VACUUM INTO ?", [str(Path(folder) / "packed.db")])
        shutil.copy(Path(folder) / "packed.db", target / "stored.sqlite")
    for table, text in records.items():
        (target / f"{table}.durak").write_text(text, encoding="utf-8")
    (target / "notes.json").write_text(json.dumps(notes, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    (target := Path(__file__).with_name(f"format-{len(migrations())}")).mkdir()
    asyncio.run(main(target))
