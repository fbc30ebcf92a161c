"""The `durak` command. Each command imports what it needs when it runs: aiogram alone takes 3 s."""

import typer

from bot.cli.replay import replay

app = typer.Typer(
    name="durak",
    help="Durak in Telegram.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals would hold the token and players' hands.
    pretty_exceptions_enable=False,
)


@app.callback()
def _commands() -> None:
    """Without a callback, Typer would run a lone command under no name."""


app.command()(replay)


def main() -> None:
    app()
