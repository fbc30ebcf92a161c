"""`durak arena`: computer players against each other."""

import time
from typing import Annotated

import typer

from engine import Rules, RulesError, Variant
from engine.ai import Level


def arena(
    players: Annotated[
        str, typer.Option(metavar="L,L...", help=f"A level for each seat: {', '.join(Level)}.")
    ],
    games: Annotated[
        int,
        typer.Option(
            min=1, max=10**7, help="Rounded up, so that each deal is played from every seat."
        ),
    ],
    variant: Annotated[Variant, typer.Option(case_sensitive=False)] = Variant.SIMPLE,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
) -> None:
    """Play computer players against each other; print scores and think times."""
    from rich.console import Console
    from rich.progress import track

    from engine.ai.arena import Arena

    levels = [_level(name) for name in players.split(",")]
    try:
        rules = Rules(variant, len(levels))
    except RulesError as error:
        raise typer.BadParameter(str(error), param_hint="--players") from None
    deals = -(-games // rules.players)
    games = deals * rules.players
    match = Arena(rules, levels, seed, time.process_time)
    for _ in track(match.play(deals), "Playing", total=games, console=Console(stderr=True)):
        pass

    typer.echo(f"{variant}, {rules.players} seats, {games} games, seed {seed}")
    typer.echo("player    score    95% interval   durak   draws   mean think   worst think")
    for standing in match.standings:
        low, high = standing.interval
        mean = standing.seconds / max(standing.moves, 1)
        typer.echo(
            f"{standing.level:<7}{standing.score:>8.1%}{f'{low:.1%}-{high:.1%}':>16}"
            f"{standing.durak:>8}{standing.draws:>8}"
            f"{mean * 1000:>10.1f} ms{standing.slowest * 1000:>11.1f} ms"
        )


def _level(name: str) -> Level:
    try:
        return Level(name.strip().lower())
    except ValueError:
        raise typer.BadParameter(
            f"{name[:20]!r} is not a level; use {', '.join(Level)}", param_hint="--players"
        ) from None
