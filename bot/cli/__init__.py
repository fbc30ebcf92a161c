"""The `durak` command. Each command imports what it needs when it runs: aiogram alone takes 3 s."""

from typing import Annotated

import typer

from bot.cli.arena import arena
from bot.cli.check import check
from bot.cli.data import backup, export
from bot.cli.hint import hint
from bot.cli.puzzle import puzzle
from bot.cli.replay import replay
from bot.cli.serving import run, sandbox, web
from bot.cli.stats import stats

app = typer.Typer(
    name="durak",
    no_args_is_help=True,
    add_completion=False,
    context_settings={"help_option_names": ["--help", "-h"]},
    # A traceback's locals would hold the token and players' hands.
    pretty_exceptions_enable=False,
)

for command in (run, check, sandbox, web, replay, export, backup, stats, hint, arena, puzzle):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"durak-bot {version('durak-bot')}")
        raise typer.Exit


@app.callback()
def _durak(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Durak in Telegram and in the browser."""


def main() -> None:
    app()
