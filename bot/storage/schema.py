"""Numbered migrations. A database's `user_version` is the number of the last one applied."""

import sqlite3
from contextlib import closing
from importlib.resources import files

import aiosqlite

from bot.core.runtime.errors import FatalError

#: "DURK", so that another program's database is never written to.
APPLICATION_ID = 0x4455524B
#: The first with RETURNING, and with an upsert that names no conflict target.
OLDEST_SQLITE = (3, 35)


def require_sqlite() -> None:
    """Raises `FatalError` if the SQLite that Python has loaded cannot run our statements."""
    cure = "Use a newer system, a Python from `uv python install`, or the Docker image."
    found = f"This Python has SQLite {sqlite3.sqlite_version}"
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise FatalError(f"{found}, and the bot needs {oldest} or later. {cure}")
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            # Before 3.38 a build has these functions only if it asks for them.
            connection.execute("SELECT json_valid('1')")
        except sqlite3.OperationalError:
            raise FatalError(f"{found} without its JSON functions. {cure}") from None


def migrations() -> list[str]:
    folder = files("bot.storage").joinpath("migrations")
    scripts = sorted((file for file in folder.iterdir() if file.name.endswith(".sql")), key=str)
    for number, script in enumerate(scripts, 1):
        if not script.name.startswith(f"{number:04}_"):
            raise FatalError(f"This installation is damaged: migration {number} is missing.")
    return [script.read_text(encoding="utf-8") for script in scripts]


async def checked_version(connection: aiosqlite.Connection, name: str) -> int:
    """The database's version, if this release can work with it."""
    [(version, owner, objects)] = await connection.execute_fetchall(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if (objects or version) and owner != APPLICATION_ID:
        raise FatalError(f"{name} is not a durak-bot database. Set DATABASE_PATH to another file.")
    known = len(migrations())
    if version > known:
        raise FatalError(
            f"{name} was written by a newer release of durak-bot (format {version}; this release"
            f" reads up to {known}). Upgrade durak-bot, or restore an older backup."
        )
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    """Apply each missing migration in a transaction of its own."""
    for number, script in enumerate(migrations()[version:], version + 1):
        await connection.executescript(
            f"BEGIN IMMEDIATE;\n{script}\n"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
