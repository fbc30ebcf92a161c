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
from bot.core.moderation.model import ReportReason, SanctionKind
from bot.core.players import linking
from bot.core.players.sessions import admit_guest, find_session
from bot.storage import open_database
from bot.storage.schema import migrations
from engine import write_record
from tests.rig.chat import ChatDriver
from tests.rig.chat_tournaments import about
from tests.rig.driver import eventually
from tests.rig.groups import set_order, set_posts
from tests.rig.menus import from_home
from tests.rig.puzzles import solve_in_chat, tap_move, wrong_move
from tests.rig.reading import screen_in, table_of


async def begin_a_match(chat, group):
    """Two games of a team match to 3, the second at the durak. Returns the second's table."""
    people, options = chat.people[:4], ("Show a trump", "At the durak", "redeal", "Match to 3")
    lobby = await chat.open(chat.ann, variant="transfer 2x2", options=options, chat=group)
    for person, side in zip(people, ("Red", "Blue") * 2, strict=True):
        await chat.tap(person, lobby, side)
    await chat.finish(*people, table=table_of(lobby))
    for person in people:
        await chat.tap(person, chat.hand(person, table_of(lobby)), "Next game")
    await chat.finish(*people, table=(table := table_of(chat.hand(chat.ann))))
    return table


async def live_an_evening(chat):
    """Returns what a later release needs in order to go on from here."""
    ann, bob, cat, dan, eve, fay, gus, hal = chat.people
    for variant, people in (("simple", (ann, bob)), ("throw-in", (ann, bob, cat))):
        await chat.finish(*people, table=await chat.deal(*people, variant=variant))
    options = ("52 cards", "First bout: 5", "Neighbours")
    await chat.finish(
        cat, dan, table=await chat.deal(cat, dan, variant="transfer", options=options)
    )

    other_group = chat.telegram.add_group("Pairs", ann, chat.people[1:])
    chat.telegram.add_bot(other_group, ann)
    match = await begin_a_match(chat, other_group)

    chat.dealer.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH")
    table = await chat.deal(ann, bob, variant="simple")
    await chat.play(ann, "6 6 + …")
    lobby = await chat.open(cat)
    pairs = await chat.open(chat.newcomer("Yan", other_group), chat=other_group)
    await chat.tap(chat.newcomer("Zoe", other_group), pairs, "Play here")
    await chat.say(ann, "/newtournament swiss")
    for person in (eve, fay):
        await chat.say(person, "/enter")
    await chat.say(ann, "/starttournament")
    await chat.wait(10)
    panel = await chat.say(ann, "/tournaments")
    for label in ("Regular", "Add one", "Done", "Tournament 2"):
        await chat.tap(ann, panel, label)
    await chat.tap(dan, about(chat.group, 2)[-1], "Remind me")
    await from_home(chat, dan, "Profile", "Friends", "Cat", "Invite")
    await chat.say(hal, "/notify")
    notices = await chat.say_in_private(hal, "/notify")
    for label in ("Quiet hours", "Moscow"):
        await chat.tap(hal, notices, label)
    await set_order(chat, "Sound", "Done")
    await set_posts(chat, "Weekly summary", "Done")
    lesson = await chat.say_in_private(hal, "/learn")
    for label in ("Start", "Beat", "6♦"):
        await chat.tap(hal, lesson, label)
    await solve_in_chat(chat, bob, await chat.say_in_private(bob, "/puzzle"))
    await tap_move(chat, bob, await chat.say_in_private(bob, "/puzzles"), wrong_move)
    await chat.say_in_private(gus, "/name Гусь")
    await chat.say_in_private(hal, "/play")
    await chat.say_in_private(gus, "/alert")
    async with chat.service.store.transaction() as tx:
        now = chat.clock.now()
        session = await admit_guest(tx, "Guest", "ru", now)
        guest = (await find_session(tx, session, now)).player_id
        await tx.visitors.save_preferences(guest, {"cloth": "blue", "volume": 0.5})
        link, _ = await linking.begin(tx, guest, now)
        players = {one: (await tx.chats.get(one.id)).player_id for one in chat.people}
        left = await chat.service.lobbies.open(tx, guest, chat.service.lobbies.default_setup)
        await chat.service.lobbies.set_public(tx, left.id, guest, True)
        await chat.service.lobbies.leave(tx, left.id, guest)
        for one, other in ((ann, bob), (bob, ann), (cat, ann)):
            await chat.service.friends.ask(tx, players[one], players[other])
        await chat.service.seat_queues.join(tx, table, players[hal])
        await chat.service.seat_queues.set_rule(tx, table, players[ann], True)
        await tx.online.blocks.put(players[bob], players[fay], True)
        await tx.groups.set_banned(1, players[gus], True)
        await tx.tournaments.held_news.add(players[eve], 1)
        await chat.service.reports.send(tx, players[cat], players[dan], ReportReason.STALLING)
        await chat.service.sanctions.impose(tx, players[fay], SanctionKind.UNLISTING, ann.id)
        draft = await chat.service.announcements.write(tx, players[hal], "A cup on Friday", 0, "")
        await chat.service.announcements.confirm(tx, draft.id, hal.id)
        # Ann is to move, so it goes on waiting for her.
        await tx.online.announcements.clear_queue()
        await tx.online.announcements.queue(players[ann])
    return {
        "time": chat.clock.now(),
        "table": table,
        "card_button": screen_in(chat.private(ann), table).button("8♣").data,
        "join_button": lobby.button("Join").data,
        "session": session,
        "link": link,
        "match": match,
    }


async def stop_in_mid_work(chat):
    """Bob's answer is written but not sent, and Cat's request is stored but not handled."""
    telegram, outbox = chat.telegram, chat.service.store.read.outbox
    telegram.faults.fail(429, chat_id=chat.bob.id, times=None, retry_after=3600)
    telegram.say(chat.bob, chat.private(chat.bob), "/help")
    await eventually(lambda: outbox.pending(chat.bob.id))
    await chat.stop()
    telegram.say(chat.cat, chat.private(chat.cat), "/help")
    update = telegram.updates.pending[-1]
    async with open_database(chat.database) as store:
        await store.probe()
        async with store.transaction() as tx:
            await tx.inbox.add([InboxEntry(update.id, json.dumps(update.body))], chat.clock.now())
        players = await store.read.access.column("SELECT id FROM players")
        return [await store.read.online.accounts.export(player) for player in players]


async def main(target):
    with TemporaryDirectory() as folder:
        async with ChatDriver(Path(folder)) as chat:
            notes = await live_an_evening(chat)
            finished = await chat.service.store.read.tables.finished_ids()
            records = {table: write_record(await chat.record(table)) for table in finished}
            exports = await stop_in_mid_work(chat)
        with closing(sqlite3.connect(chat.database)) as database:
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
