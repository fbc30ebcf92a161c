"""`durak run`."""

from bot.cli.failing import plain_failures

NO_TOKEN = (
    "BOT_TOKEN is not set. Send /newbot to @BotFather in Telegram, and put the token that it gives"
    " you into .env as BOT_TOKEN=… To try the bot without one, use `durak sandbox`."
)


def run() -> None:
    """Run the bot and the web table. Settings come from the environment or .env."""
    from bot.settings import SettingError, load_settings

    with plain_failures():
        settings = load_settings()
        if settings.token is None:
            raise SettingError(NO_TOKEN)

        from bot.app import open_app, run_until_stopped
        from bot.logs import configure_logs

        async def main() -> None:
            async with open_app(settings) as app:
                await app.serve()

        configure_logs(settings)
        run_until_stopped(main())
