"""`durak sandbox`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.serving import keep_serving, serve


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
                "database_path": data / "durak.db",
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
