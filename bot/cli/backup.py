"""`durak backup`: a consistent copy of the database."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import plain_failures


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy; replaced if it exists.")],
) -> None:
    """Copy the database, also while the bot runs.

    To restore it, stop the bot and point DATABASE_PATH at a copy of FILE.
    """
    import asyncio

    from bot.settings import load_settings
    from bot.storage.backup import copy_database

    with plain_failures():
        database = load_settings().database_path
        asyncio.run(copy_database(database, file))
    typer.echo(f"Copied {database} to {file}.")
