"""`durak run`."""

from bot.cli.serving import keep_serving, serve

NO_TOKEN = (
    "BOT_TOKEN is not set. Send /newbot to @BotFather in Telegram, and put the token that it gives"
    " you into .env as BOT_TOKEN=… To try the bot without one, use `durak sandbox`."
)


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
