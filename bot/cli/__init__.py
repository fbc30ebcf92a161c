"""The `durak` command. Each command imports what it needs when it runs: aiogram alone takes 3 s."""

import typer

from bot.cli.arena import arena
from bot.cli.backup import backup
from bot.cli.export import export
from bot.cli.hint import hint
from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.sandbox import sandbox
from bot.cli.web import web

app = typer.Typer(
    name="durak",
    help="Durak in Telegram.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals would hold the token and players' hands.
    pretty_exceptions_enable=False,
)

for command in (run, sandbox, web, replay, export, backup, hint, arena):
    app.command()(command)


def main() -> None:
    app()
