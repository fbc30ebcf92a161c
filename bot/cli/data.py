"""`durak backup` and `export`: copying what the database holds."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import plain_failures
from bot.core.runtime.errors import FatalError, RefusedError, StorageError, UnreadableError
from engine import Record, write_record


def backup(
    # A string, since a path would lose the slash that says that a folder was meant.
    file: Annotated[str, typer.Argument(metavar="FILE", help="The copy; replaced if it exists.")],
) -> None:
    """Copy the database, also while the bot runs.

    To restore it, stop the bot and point DATABASE_PATH at a copy of FILE.
    """
    import asyncio

    from bot.settings import load_settings
    from bot.storage.backup import copy_database

    with plain_failures():
        if str(file).endswith("/"):
            raise FatalError(f"{file} is not a file. Name one to write, such as {file}backup.db.")
        database = load_settings().database_path
        asyncio.run(copy_database(database, Path(file)))
    typer.echo(f"Copied {database} to {file}.")


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it is missing.")],
) -> None:
    """Write every finished game as DIR/<game id>.durak, also while the bot runs.

    A game that cannot be read is named and skipped, and the exit code is then 1.
    """
    import asyncio

    from bot.settings import load_settings

    with plain_failures():
        database = load_settings().database_path
        try:
            written, unreadable = asyncio.run(_export(database, folder))
        except StorageError as error:
            raise FatalError(f"Cannot read the database {database}: {error}.") from error
        except OSError as error:
            raise FatalError(f"Cannot write to {folder}: {error.strerror}.") from error
    for game_id in unreadable:
        typer.echo(f"Game {game_id} cannot be read and was skipped.", err=True)
    typer.echo(f"Exported {written} {'game' if written == 1 else 'games'} to {folder}.")
    if unreadable:
        raise typer.Exit(1)


async def _export(database: Path, folder: Path) -> tuple[int, list[int]]:
    """How many records were written, and the games that could not be read."""
    from bot.core.history.games import record_of
    from bot.storage import open_database

    unreadable = []
    async with open_database(database, read_only=True) as store:
        game_ids = await store.read.tables.finished_ids()
        folder.mkdir(parents=True, exist_ok=True)  # noqa: ASYNC240 (nothing else waits on the loop)
        with typer.progressbar(game_ids, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            for game_id in bar:
                try:
                    _save(await record_of(store.read, game_id), folder / f"{game_id}.durak")
                except (UnreadableError, RefusedError):
                    unreadable.append(game_id)
    return len(game_ids) - len(unreadable), unreadable


def _save(record: Record, path: Path) -> None:
    # A record that is cut short still reads as a game, so it must never get the name.
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(write_record(record).encode())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
