"""`durak check`: a line for each part of the set-up, with its cure."""

from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

import typer

from bot.cli.check.finding import Finding, Grade
from bot.cli.errors import plain_failures
from bot.cli.serving import NO_TOKEN

if TYPE_CHECKING:
    from bot.settings import Settings


def check() -> None:
    """Try the set-up and say how to cure what is wrong. It changes nothing, and the bot may run.

    Exits 2 for a wrong setting, 1 if the bot could not run for another reason, and else 0.
    """
    import asyncio

    from bot.settings import load_settings

    async def report(settings: "Settings") -> bool:
        failed = False
        async for finding in _findings(settings):
            grade = typer.style(f"{finding.grade.name:<5}", fg=finding.grade.value)
            typer.echo(f"{grade}{finding.item:<13}{finding.text}")
            failed |= finding.grade is Grade.FAIL
        return failed

    with plain_failures():
        settings = load_settings()
    if asyncio.run(report(settings)):
        raise typer.Exit(1 if settings.token else 2)


async def _findings(settings: "Settings") -> AsyncIterator[Finding]:
    from bot.cli.check.site import check_file_limit, check_port, check_public_url
    from bot.cli.check.storage import check_storage

    if settings.token:
        yield Finding(Grade.OK, "Settings", "Every value is valid.")
    else:
        yield Finding(Grade.FAIL, "Settings", NO_TOKEN)
    async for finding in check_storage(settings):
        yield finding
    yield await check_port(settings)
    yield check_file_limit()
    if settings.token:
        from bot.cli.check.telegram import check_telegram

        async for finding in check_telegram(settings, settings.token):
            yield finding
    yield await check_public_url(settings)
