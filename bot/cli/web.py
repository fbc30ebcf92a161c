"""`durak web`."""

import typer

from bot.cli.failing import plain_failures


def web() -> None:
    """Serve the web table alone, for guests. It needs no token."""
    from bot.app import open_app, run_until_stopped
    from bot.logs import configure_logs
    from bot.settings import load_settings

    async def main() -> None:
        async with open_app(settings.model_copy(update={"bot_token": None})) as app:
            typer.echo(f"The web table is at {app.url}/")
            await app.serve()

    with plain_failures():
        settings = load_settings()
        configure_logs(settings)
        run_until_stopped(main())
