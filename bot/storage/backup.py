"""A consistent copy of a database that may be in use."""

import asyncio
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import aiosqlite

from bot.core.runtime.errors import FatalError
from bot.storage.database import connect_existing
from bot.storage.schema import checked_version

_JOURNALS = ("-wal", "-shm", "-journal")


async def copy_database(
    database: Path, target: Path, *, draft_prefix: str = ".durak-backup-"
) -> None:
    """Write the copy as one file, whole or not at all. Raises `FatalError`."""
    try:
        async with connect_existing(database) as source:
            await checked_version(source, str(database))
            place = await asyncio.to_thread(_place_for_copy, database, target)
            with _replacing(place, draft_prefix) as draft:
                await _copy(source, draft)
    except OSError as error:
        raise FatalError(f"Cannot write {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise FatalError(f"Cannot copy {database} to {target}: {error}.") from error


async def _copy(source: aiosqlite.Connection, draft: Path) -> None:
    async with aiosqlite.connect(draft, isolation_level=None) as copy:
        # All pages in one step, which reads one commit however many follow meanwhile.
        await source.backup(copy, pages=-1)
        await copy.execute_fetchall("PRAGMA journal_mode = DELETE")
        # A damaged database must not replace the last good backup.
        [(verdict,)] = await copy.execute_fetchall("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise sqlite3.DatabaseError("the database is damaged")


def _place_for_copy(database: Path, target: Path) -> Path:
    live, place = Path(os.path.realpath(database)), Path(os.path.realpath(target))
    own_files = {Path(f"{live}{suffix}") for suffix in (*_JOURNALS, ".lock")}
    if place in own_files or (place.exists() and place.samefile(live)):
        raise FatalError(f"{target} belongs to the live database. Name another file.")
    if place.exists() and not place.is_file():
        raise FatalError(f"{target} is not a file. Name the file to write, such as backup.db.")
    # SQLite would apply another database's journal to the copy.
    if any(Path(f"{place}{suffix}").exists() for suffix in _JOURNALS):
        raise FatalError(f"{target} is a database that is in use. Name another file.")
    place.parent.mkdir(parents=True, exist_ok=True)
    return place


@contextmanager
def _replacing(place: Path, prefix: str) -> Iterator[Path]:
    """A file that takes `place` on success. It holds running games, so only its owner reads it."""
    with tempfile.TemporaryDirectory(prefix=prefix, dir=place.parent) as folder:
        draft = Path(folder, "copy.db")
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(place)
