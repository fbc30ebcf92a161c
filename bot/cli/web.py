"""`durak web`."""

import typer

from bot.cli.serving import keep_serving, serve


def web() -> None:
    """Serve the web table alone, for guests. It needs no token."""
    from bot.app import open_app
    from bot.settings import Settings

    async def main(settings: Settings) -> None:
        async with open_app(settings.model_copy(update={"bot_token": None})) as app:
            typer.echo(f"The web table is at {app.url}/")
            await keep_serving(app)

    serve(main)
