"""`durak run`, `web` and `sandbox`: the commands that serve until they are stopped."""

import gc
import os
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.errors import plain_failures

if TYPE_CHECKING:
    from bot.app import App
    from bot.settings import Settings

NO_TOKEN = (
    "BOT_TOKEN is not set. Send /newbot to @BotFather in Telegram, and put the token that it gives"
    " you into .env as BOT_TOKEN=… To try the bot without one, use `durak sandbox`."
)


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
    # At the usual 700 it walks through every open socket's objects again and again.
    gc.set_threshold(50_000)
    await app.serve()


def run() -> None:
    """Run the bot and the web table. Settings come from the environment or .env."""
    from bot.app import open_app
    from bot.settings import SettingError, Settings

    async def main(settings: Settings) -> None:
        if settings.token is None:
            raise SettingError(NO_TOKEN)
        async with open_app(settings) as app:
            await keep_serving(app)

    serve(main)


def web() -> None:
    """Serve the web table alone, for guests. It needs no token."""
    from bot.app import open_app
    from bot.settings import Settings

    async def main(settings: Settings) -> None:
        async with open_app(settings.model_copy(update={"bot_token": None})) as app:
            typer.echo(f"The web table is at {app.url}/")
            await keep_serving(app)

    serve(main)


def sandbox(
    data: Annotated[
        Path, typer.Option(metavar="DIR", help="For the sandbox's own database and chats.")
    ] = Path("sandbox-data"),
) -> None:
    """Run the bot against a local Bot API, with a chat page to play on. It needs no token."""
    from pydantic import SecretStr

    from bot.app import open_app
    from bot.core.runtime.errors import FatalError
    from bot.sandbox import add_chat_page, demo_telegram, serve_bot_api
    from bot.sandbox.loopback import is_loopback
    from bot.settings import Settings

    async def main(settings: Settings) -> None:
        try:
            data.mkdir(parents=True, exist_ok=True)
            telegram = demo_telegram(data / "chats.json")
        except OSError as error:
            raise FatalError(
                f"Cannot keep the sandbox in {data}: {error.strerror}. Name a folder with --data."
            ) from None
        async with serve_bot_api(telegram) as api_url:
            # Nothing of a real bot is used, whatever .env holds.
            local = {
                "bot_token": SecretStr(telegram.token),
                "telegram_api_url": api_url,
                "telegram_proxy": None,
                "telegram_test": False,
                "database_path": data / "durak.db",
                "backup_dir": None,
                "web_host": settings.web_host if is_loopback(settings.web_host) else "127.0.0.1",
                "public_url": None,
                "trusted_proxies": 0,
                "webhook": False,
            }
            async with open_app(
                settings.model_copy(update=local),
                add_sandbox=lambda site: add_chat_page(site, telegram),
            ) as app:
                typer.echo(
                    f"The chats are at {app.url}/sandbox/ and the web table is at {app.url}/"
                )
                await keep_serving(app)

    serve(main)
