"""Ending a command with a plain message instead of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer


@contextmanager
def plain_failures() -> Iterator[None]:
    """Exits 2 for a wrong setting, and 1 for any other reason why the command cannot go on."""
    from bot.core.runtime.errors import FatalError
    from bot.settings import SettingError

    try:
        yield
    except FatalError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2 if isinstance(error, SettingError) else 1) from None
