"""`durak stats`: whether people play, and whether they come back."""

import json
import time
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.errors import plain_failures

if TYPE_CHECKING:
    from bot.storage.usage import Usage

DAYS_SHOWN = 14
_OUTCOMES = {
    "finished": "played to the end",
    "lobby_expired": "the lobby expired",
    "left_lobby": "left the lobby",
    "never_pressed_start": "never pressed Start",
    "left_game": "left the game",
    "timed_out": "stopped moving",
    "cancelled": "it was cancelled",
    "under_way": "still under way",
}


def stats(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every day.")] = False,
) -> None:
    """Count players, games and groups, who returns, and where first games are lost.

    It changes nothing, and works while the bot runs.
    """
    import asyncio

    from bot.settings import load_settings
    from bot.storage.usage import read_usage

    with plain_failures():
        usage = asyncio.run(read_usage(load_settings().database_path, time.time()))
    typer.echo(json.dumps(asdict(usage)) if as_json else _report(usage))


def _report(usage: "Usage") -> str:
    lines = [f"Players: {usage.players}. Finished games: {usage.games}. Groups: {usage.groups}."]
    if usage.days:
        lines += ["", "Day (UTC)    games  players    new  groups    new"]
    lines += [
        f"{day.date}{day.games:>8}{day.players:>9}{day.new_players:>7}"
        f"{day.groups:>8}{day.new_groups:>7}"
        for day in usage.days[-DAYS_SHOWN:]
    ]
    lines += ["", "Played again, counted from the day of their first game"]
    for back in usage.returns:
        label = f"after {back.after_days} {'day' if back.after_days == 1 else 'days'}"
        lines.append(_share(label, back.returned, back.players))
    lines += ["", "How each player's first table ended"]
    seated = sum(usage.first_games.values())
    lines += [_share(_OUTCOMES[name], count, seated) for name, count in usage.first_games.items()]
    return "\n".join(lines)


def _share(label: str, count: int, among: int) -> str:
    share = f"{count:>6} of {among}{count / among:>6.0%}" if among else "nobody to count yet"
    return f"  {label:<22}{share}"
