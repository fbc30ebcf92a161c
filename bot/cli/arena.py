"""`durak arena`: computer players against each other."""

import time
from dataclasses import replace
from typing import Annotated, Any

import typer

from engine import HOUSE_RULES, Rules, RulesError, Variant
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
    rule: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUE",
            help=f"A house rule or custom, as in teams=on: {', '.join(HOUSE_RULES)}. "
            "Repeat it, or put commas between several.",
        ),
    ] = None,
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
    try:
        rules = replace(rules, **_house_rules(rule or []))
    except RulesError as error:
        raise typer.BadParameter(str(error), param_hint="--rule") from None
    deals = -(-games // rules.players)
    games = deals * rules.players
    match = Arena(rules, levels, seed, time.process_time)
    for _ in track(match.play(deals), "Playing", total=games, console=Console(stderr=True)):
        pass

    game = " ".join([variant, *map("=".join, rules.house_rules.items())])
    typer.echo(f"{game}, {rules.players} seats, {games} games, seed {seed}")
    typer.echo("player    score    95% interval   durak   draws   mean think   worst think")
    for standing in match.standings:
        low, high = standing.interval
        mean = standing.seconds / max(standing.moves, 1)
        typer.echo(
            f"{standing.level:<7}{standing.score:>8.1%}{f'{low:.1%}-{high:.1%}':>16}"
            f"{standing.durak:>8}{standing.draws:>8}"
            f"{mean * 1000:>10.1f} ms{standing.slowest * 1000:>11.1f} ms"
        )


def _house_rules(settings: list[str]) -> dict[str, Any]:
    chosen: dict[str, str] = {}
    for setting in " ".join(settings).lower().replace(",", " ").split():
        name, _, value = setting.partition("=")
        if name not in HOUSE_RULES:
            reason = f"{name[:20]!r} is not a rule; use {', '.join(HOUSE_RULES)}"
        elif name in chosen:
            reason = f"{name} is given twice"
        elif value not in (values := HOUSE_RULES[name].values):
            reason = f"{name} is one of {', '.join(values)}, not {value[:20]!r}"
        else:
            chosen[name] = value
            continue
        raise typer.BadParameter(reason, param_hint="--rule")
    return chosen


def _level(name: str) -> Level:
    try:
        return Level(name.strip().lower())
    except ValueError:
        raise typer.BadParameter(
            f"{name[:20]!r} is not a level; use {', '.join(Level)}", param_hint="--players"
        ) from None
