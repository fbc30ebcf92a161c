import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.data import backup
from bot.core.tables.model import Status
from tests.rig.core import CoreDriver
from tests.rig.decks import TWO

command = typer.Typer()
command.command()(backup)


async def run(file):
    return await asyncio.to_thread(CliRunner().invoke, command, [file], catch_exceptions=False)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


async def test_a_backup_made_during_a_move_is_restored_and_the_game_goes_on(core, tmp_path):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S")
    before = await core.view(table_id, 2)
    async with core.store.transaction() as tx:
        await core.service.play.leave(tx, table_id, 2)
        result = await run("safe/copy.db")
    assert (result.exit_code, result.output) == (0, "Copied durak.db to safe/copy.db.\n")
    assert names_in(tmp_path / "safe") == ["copy.db"]

    async with CoreDriver(tmp_path / "safe", "copy.db") as restored:
        assert await restored.view(table_id, 2) == before
        await restored.play_out(table_id)
        assert (await restored.table(table_id)).status is Status.FINISHED


async def test_backups_made_during_play_are_each_of_one_commit(core, tmp_path):
    async def play_on():
        while True:
            await core.play_out(await core.deal(*TWO))

    await core.deal(*TWO)
    playing = asyncio.create_task(play_on())
    for _ in range(5):
        assert (await run("copy.db")).exit_code == 0
        with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
            sql = "SELECT sum(version), (SELECT count(*) FROM moves) FROM tables"
            versions, moves = copy.execute(sql).fetchone()
        assert versions == moves
    playing.cancel()
    await asyncio.wait([playing])
    assert moves > 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
async def test_only_its_owner_can_read_a_backup(core, tmp_path):
    await run("copy.db")
    assert (tmp_path / "copy.db").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "file", ["durak.db", "x/../durak.db", "durak.db-wal", "durak.db-shm", "soft", "hard"]
)
async def test_the_live_database_is_never_overwritten(core, tmp_path, file):
    (tmp_path / "soft").symlink_to(core.database)
    (tmp_path / "hard").hardlink_to(core.database)
    table_id = await core.deal(*TWO)
    result = await run(file)
    assert result.exit_code == 1
    assert "belongs to the live database" in result.stderr
    await core.play(table_id, "1 lead 6S")
    assert core.sql("SELECT move FROM moves") == [("lead 6S",)]


async def test_another_database_in_use_is_not_overwritten(core, tmp_path):
    async with CoreDriver(tmp_path, "other.db"):
        result = await run("other.db")
    assert (result.exit_code, "in use" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("file", "says"),
    [(".", "is not a file"), ("new/", "such as new/backup.db"), ("durak.db/x", "Cannot write")],
)
async def test_a_place_that_cannot_be_written_gets_one_line(core, file, says):
    result = await run(file)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert says in result.stderr


async def test_a_missing_database_gets_one_line_and_nothing_is_made(tmp_path):
    result = await run("safe/copy.db")
    assert result.exit_code == 1
    assert result.stderr.startswith("There is no database at durak.db.")
    assert names_in(tmp_path) == []


async def test_a_damaged_database_does_not_replace_the_last_backup(tmp_path):
    async with CoreDriver(tmp_path) as core:
        await core.deal(*TWO)
        [(page,)] = core.sql("SELECT rootpage FROM sqlite_master WHERE name = 'seats'")
        [(size,)] = core.sql("PRAGMA page_size")
    await run("copy.db")
    good = (tmp_path / "copy.db").read_bytes()
    damaged = bytearray(core.database.read_bytes())
    damaged[(page - 1) * size : page * size] = b"\xff" * size
    core.database.write_bytes(damaged)
    assert (await run("copy.db")).exit_code == 1
    assert (tmp_path / "copy.db").read_bytes() == good
    assert names_in(tmp_path) == ["copy.db", "durak.db"]


@pytest.mark.slow
async def test_a_copy_that_runs_out_of_room_leaves_no_file(core, tmp_path):
    pytest.importorskip("resource")
    script = (
        "import resource, typer; from bot.cli.data import backup;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)); typer.run(backup)"
    )
    arguments = [sys.executable, "-B", "-c", script, "safe/copy.db"]
    result = await asyncio.to_thread(subprocess.run, arguments, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("Cannot copy durak.db to safe/copy.db")
    assert names_in(tmp_path / "safe") == []
