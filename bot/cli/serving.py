"""What the commands that run until they are stopped have in common."""

import gc
import os
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from bot.cli.errors import plain_failures

if TYPE_CHECKING:
    from bot.app import App
    from bot.settings import Settings


def serve(main: Callable[["Settings"], Coroutine[Any, Any, None]]) -> None:
    """Run `main` with the operator's settings and logs, until SIGTERM or Ctrl+C."""
    from bot.app import run_until_stopped
    from bot.logs import configure_logs
    from bot.settings import load_settings

    with plain_failures():
        settings = load_settings()
        configure_logs(settings)
        # The database holds every hand, so a new one is for its owner alone.
        os.umask(0o077)
        run_until_stopped(main(settings))


async def keep_serving(app: "App") -> None:
    # The collector would stop every table to walk through all that the imports have built.
    gc.freeze()
    await app.serve()
