import asyncio
import os
import shutil
import threading

import pytest
from structlog.testing import capture_logs

from bot.core.runtime.clock import DAY, HOUR
from bot.storage import daily_backups
from bot.storage.daily_backups import LOOK_SECONDS, DailyBackups
from tests.rig.chat import ChatDriver
from tests.rig.decks import TWO
from tests.rig.driver import PATIENCE, eventually
from tests.rig.reading import is_result


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "safe" / "копии"


def backups_of(core, folder, keep=7):
    return DailyBackups(core.database, folder, keep, core.clock)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def days(*numbers):
    """The test's clock starts on 15 January 2027, at 08:00."""
    return [f"durak-daily-2027-01-{number}.db" for number in numbers]


@pytest.mark.slow
async def test_the_bots_own_backup_is_restored_and_the_game_goes_on_in_chat(tmp_path, folder):
    async with ChatDriver(tmp_path, backup_dir=folder) as chat:
        await eventually(lambda: asyncio.to_thread((folder / days(15)[0]).exists))
        chat.clock.advance(16 * HOUR - 5)
        chat.dealer.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH")
        table = await chat.deal(chat.ann, chat.bob, variant="simple")
        await chat.play(chat.ann, "K♥")
        chat.clock.advance(10)
        await chat.restart()
        await eventually(lambda: asyncio.to_thread((folder / days(16)[0]).exists))
        async with chat.site.http.get(f"{chat.url}/metrics") as response:
            assert "durak_backup_failures_total 0.0" in await response.text()

        await chat.stop()
        for file in tmp_path.glob("durak.db*"):
            file.unlink()
        shutil.copy(folder / days(16)[0], chat.database)
        await chat.start()
        await chat.wait()
        assert await chat.moves(table) == ["1 lead KH"]
        await chat.finish(chat.ann, chat.bob)
        assert is_result(chat.table())


async def test_a_running_bot_makes_one_each_day_and_keeps_the_newest(core, folder):
    backups = backups_of(core, folder, keep=3)

    async def is_done():
        return core.clock.now() - backups.done_for < DAY

    async with backups.running():
        for _ in range(4):
            await eventually(is_done)
            core.clock.advance(DAY)
        await eventually(is_done)
    assert names_in(folder) == days(17, 18, 19)


async def test_a_restart_neither_repeats_nor_skips_a_day(core, folder):
    await backups_of(core, folder).run_due()
    first = (folder / days(15)[0]).read_bytes()
    await core.deal(*TWO)
    for hours in (0, 15, 2, 3 * 24):
        core.clock.advance(hours * HOUR)
        await backups_of(core, folder).run_due()
    assert names_in(folder) == days(15, 16, 19)
    assert (folder / days(15)[0]).read_bytes() == first


async def test_only_its_own_old_files_and_drafts_are_deleted(core, folder):
    others = [
        "backup.db", "durak-2026-01-01.db", "durak-daily-2026-01-01.db.gz", "durak-daily-old.db",
        "test-daily-2026-01-01.db", "my-durak-daily-2026-01-01.db", "durak-daily-2031-01-01.db",
    ]  # fmt: skip
    for name in (".durak-daily-draft-x1", ".durak-backup-x2"):
        (folder / name).mkdir(parents=True)
    for name in (*others, *days(13, 14), ".durak-daily-draft-x1/copy.db"):
        (folder / name).write_text("kept")
    await backups_of(core, folder, keep=1).run_due()
    assert names_in(folder) == sorted([*others, ".durak-backup-x2", *days(15)])


async def test_a_failure_is_reported_and_tried_again(core, folder, monkeypatch):
    folder.parent.write_text("a file in the folder's way")
    backups = backups_of(core, folder)

    async def has_failed():
        return backups.failures

    with capture_logs() as logs:
        monkeypatch.setattr(daily_backups, "log", daily_backups.structlog.get_logger())
        async with backups.running():
            assert await eventually(has_failed) == 1
            folder.parent.unlink()
            core.clock.advance(LOOK_SECONDS)
            await eventually(lambda: asyncio.to_thread((folder / days(15)[0]).exists))
    [error] = [line for line in logs if line["log_level"] == "error"]
    assert "BACKUP_DIR" in error["event"]
    assert str(folder) in error["reason"]


async def test_a_name_that_the_system_cannot_spell_is_a_failure_like_any_other(core, tmp_path):
    backups = backups_of(core, tmp_path / "\ud800")
    await backups.run_due()
    assert backups.failures == 1


async def test_a_damaged_database_pushes_no_good_backup_out(core, folder):
    backups = backups_of(core, folder, keep=1)
    await core.deal(*TWO)
    await backups.run_due()
    [(page,)] = core.sql("SELECT rootpage FROM sqlite_master WHERE name = 'seats'")
    [(size,)] = core.sql("PRAGMA page_size")
    await core.stop()
    damaged = bytearray(core.database.read_bytes())
    damaged[(page - 1) * size : page * size] = b"\xff" * size
    core.database.write_bytes(damaged)
    core.clock.advance(DAY)
    await backups.run_due()
    assert (backups.failures, names_in(folder)) == (1, days(15))


async def test_moves_go_on_while_the_backups_disk_hangs(core, folder, monkeypatch):
    hanging, freed = threading.Event(), threading.Event()

    def hang(_):
        hanging.set()
        assert freed.wait(PATIENCE)

    monkeypatch.setattr(os, "fsync", hang)
    table_id = await core.deal(*TWO)
    async with backups_of(core, folder).running():
        assert await asyncio.to_thread(hanging.wait, PATIENCE)
        await core.play_out(table_id)
        freed.set()
    assert names_in(folder) == days(15)
