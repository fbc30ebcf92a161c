"""The `durak` command. Each command imports what it needs when it runs: aiogram alone takes 3 s."""

import typer

app = typer.Typer(
    name="durak",
    help="Durak in Telegram.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals would hold the token and players' hands.
    pretty_exceptions_enable=False,
)


def main() -> None:
    app()
