"""Checks of SQLite, the database and its backups. No file is made or changed."""

import os
import sqlite3
import time
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

from bot.cli.check.finding import Finding, Grade
from bot.core.runtime.clock import DAY, SystemClock
from bot.core.runtime.errors import FatalError
from bot.settings import Settings
from bot.storage.daily_backups import DailyBackups
from bot.storage.database import connect_untouched
from bot.storage.schema import checked_version, migrations, require_sqlite


async def check_storage(settings: Settings) -> AsyncIterator[Finding]:
    try:
        require_sqlite()
    except FatalError as error:
        yield Finding(Grade.FAIL, "SQLite", str(error))
        return
    yield Finding(Grade.OK, "SQLite", f"Version {sqlite3.sqlite_version} is new enough.")
    yield await _check_database(settings.database_path)
    yield _check_backups(settings)


async def _check_database(path: Path) -> Finding:
    found = partial(Finding, item="Database")
    if obstacle := _file_obstacle(path):
        return found(Grade.FAIL, text=f"{obstacle}. Change that, or DATABASE_PATH.")
    if not os.path.exists(path):  # noqa: ASYNC240, PTH110 (nothing else waits on the loop)
        return found(Grade.OK, text=f"{path} does not exist yet; the first start makes it.")
    cure = "Restore a backup, or set DATABASE_PATH to another file."
    try:
        async with connect_untouched(path) as connection:
            version = await checked_version(connection, str(path))
            [(verdict,)] = await connection.execute_fetchall("PRAGMA quick_check(1)")
    except FatalError as error:
        return found(Grade.FAIL, text=str(error))
    except sqlite3.Error as error:
        return found(Grade.FAIL, text=f"{path} cannot be read: {error}. {cure}")
    if verdict != "ok":
        return found(Grade.FAIL, text=f"{path} is damaged. {cure}")
    if 0 < version < len(migrations()):
        text = f"{path} is from an older release. The next start upgrades it for good"
        return found(Grade.WARN, text=f"{text}, so run `durak backup FILE` first.")
    return found(Grade.OK, text=f"{path} is sound.")


def _check_backups(settings: Settings) -> Finding:
    found, folder = partial(Finding, item="Backups"), settings.backup_dir
    if folder is None:
        return found(Grade.WARN, text="None are made. Set BACKUP_DIR to get one each day.")
    if obstacle := _folder_obstacle(folder):
        return found(Grade.WARN, text=f"{obstacle}. Change that, or BACKUP_DIR.")
    backups = DailyBackups(settings.database_path, folder, settings.backup_keep, SystemClock())
    if not (files := backups.files()):
        return found(Grade.OK, text=f"{folder} has none yet; the bot makes one at its start.")
    if files[-1] < backups.file_of(time.time() - DAY):
        text = f"The newest is {files[-1]}. If the bot has run since, its log says what failed."
        return found(Grade.WARN, text=text)
    return found(Grade.OK, text=f"The newest is {files[-1]}.")


def _file_obstacle(path: Path) -> str | None:
    real = Path(os.path.realpath(path))
    # SQLite keeps its log beside the file, so the folder has to be writable too.
    if obstacle := _folder_obstacle(real.parent):
        return obstacle
    if os.path.lexists(real) and not real.is_file():
        return f"{path} is not a file"
    if real.is_file() and not os.access(real, os.R_OK | os.W_OK):
        return f"This user may not write to {path}"
    return None


def _folder_obstacle(folder: Path) -> str | None:
    """Why the folder could not be made, or written to."""
    nearest = next(one for one in (folder, *folder.absolute().parents) if os.path.lexists(one))
    if not os.path.isdir(nearest):  # noqa: PTH112 (`Path.is_dir` raises where it may not look)
        return f"{nearest} is not a folder"
    if not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        return f"This user may not write to {nearest}"
    return None
