import asyncio
import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core.chat_state import KnownChat
from bot.core.runtime.clock import DAY, HOUR
from bot.storage.usage import Day, Return, read_usage
from tests.rig.decks import TWO

RELEASES = sorted((Path(__file__).parents[1] / "releases").glob("format-*"))


async def run(*arguments):
    invoke = CliRunner().invoke
    return await asyncio.to_thread(invoke, app, ["stats", *arguments], catch_exceptions=False)


async def usage_of(core):
    return await read_usage(core.database, core.clock.now())


async def first_games(core):
    return {name: count for name, count in (await usage_of(core)).first_games.items() if count}


async def test_days_count_people_once_and_no_computer(core):
    ann, bob, cat, _ = await core.people(4)
    group = await core.group()
    await core.finished(ann, bob)
    await core.play_out(await core.deal(*TWO, players=[ann, bob], group=group))
    await core.wait(16 * HOUR)
    await core.play(await core.deal(*TWO, players=[cat, cat], computers=[2]), "1 resign")
    await core.play_out(await core.deal(*TWO, players=[ann, cat], group=group))
    await core.running(ann, bob)
    usage = await usage_of(core)
    assert (usage.players, usage.games, usage.groups) == (4, 4, 1)
    assert usage.days == [Day("2027-01-15", 2, 2, 2, 1, 1), Day("2027-01-16", 2, 2, 1, 1, 0)]


async def test_a_return_is_counted_only_among_those_whose_day_is_over(core):
    ann, bob, cat, dan, eve = await core.people(5)
    for days, pair in ((0, (ann, bob)), (0, (cat, dan)), (1, (ann, bob)), (6, (ann, eve))):
        await core.wait(days * DAY)
        await core.finished(*pair)
    assert (await usage_of(core)).returns == [Return(1, 4, 2), Return(7, 0, 0)]
    await core.wait(2 * DAY)
    assert (await usage_of(core)).returns == [Return(1, 5, 2), Return(7, 4, 1)]


async def test_first_tables_are_told_apart_and_pruning_changes_no_figure(core):
    await core.finished(*await core.people(2))
    host, leaver = await core.people(2)
    await core.do(core.lobbies.leave, await core.table_for(4, host, leaver), leaver)
    lobby, canceller = await core.lobby(1)
    await core.do(core.lobbies.cancel, lobby, canceller)
    for is_open in (False, True):
        idler, other = await core.people(2)
        async with core.store.transaction() as tx:
            await tx.chats.save(KnownChat(idler, player_id=idler, open=is_open))
        await core.play(await core.deal(*TWO, players=[other, idler], turn_seconds=0), "1 lead 6S")
    early = {"finished": 1, "left_game": 1, "left_lobby": 1, "cancelled": 1}
    assert await first_games(core) == early | {"under_way": 5}

    await core.wait(2 * DAY)
    await core.finished(host, leaver)
    before = await usage_of(core)
    lost = {"lobby_expired": 1, "never_pressed_start": 1, "timed_out": 3}
    assert await first_games(core) == early | lost
    await core.wait(8 * DAY)
    assert core.sql("SELECT DISTINCT status FROM tables") == [("finished",)]
    after = await usage_of(core)
    assert (after.first_games, after.days) == (before.first_games, before.days)


async def test_whoever_the_clock_removes_has_not_left_by_choice(core):
    await core.run_down(await core.running(*await core.people(2)))
    assert await first_games(core) == {"finished": 1, "timed_out": 1}


async def test_a_former_seat_is_downloaded_linked_and_erased(core):
    guest, account, other = await core.people(3)
    await core.do(core.lobbies.leave, await core.table_for(2, guest), guest)
    await core.wait(1)
    await core.do(core.lobbies.leave, await core.table_for(2, account), account)
    await core.table_for(2, other)
    await core.do(core.service.accounts.merge, guest, account)
    [seat] = (await core.service.accounts.export(core.read, account))["former_seats"]
    assert (seat["table_id"], seat["outcome"]) == (1, "left_lobby")
    assert await first_games(core) == {"left_lobby": 1, "under_way": 1}
    for player in (account, other):
        await core.do(core.service.accounts.erase, player)
    assert core.sql("SELECT * FROM former_seats") == []
    assert (await usage_of(core)).players == 0


async def test_it_reports_beside_a_bot_that_is_writing(core):
    assert "nobody to count yet" in (await run()).stdout
    await core.finished(*await core.people(2))
    async with core.store.transaction() as tx:
        await tx.players.add("Not yet committed", "en")
        text, data = (await run()).stdout, json.loads((await run("--json")).stdout)
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert lines[0] == "Players: 2. Finished games: 1. Groups: 0."
    assert {"2027-01-15 1 2 2 0 0", "left the game 1 of 2 50%"} <= set(lines)
    assert (data["players"], data["games"], data["first_games"]["finished"]) == (2, 1, 1)


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_a_database_of_a_release_is_read_and_left_as_it_is(tmp_path, release):
    shutil.copy(release / "stored.sqlite", tmp_path / "durak.db")
    data = json.loads((await run("--json")).stdout)
    stored = (9, 3, 1) if release.name < "format-8" else (11, 5, 2)
    assert (data["players"], data["games"], data["groups"]) == stored
    assert data["first_games"]["finished"] == 4
    assert [file.name for file in tmp_path.iterdir()] == ["durak.db"]
    assert (tmp_path / "durak.db").read_bytes() == (release / "stored.sqlite").read_bytes()


@pytest.mark.parametrize(
    ("content", "says"),
    [(None, "There is no database"), (b"", "Start the bot once"), (b"x" * 999, "Cannot read")],
    ids=["missing", "empty", "other"],
)
async def test_a_file_that_cannot_be_counted_gets_one_line(tmp_path, content, says):
    if content is not None:
        (tmp_path / "durak.db").write_bytes(content)
    result = await run()
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert says in result.stderr
