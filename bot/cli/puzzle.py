"""`durak puzzle`: the puzzle of a day."""

import json
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Annotated

import typer

from engine import Card, write_record
from engine.cards import by_value
from engine.puzzles import Puzzle, daily_puzzle


def puzzle(
    when: Annotated[
        datetime | None,
        typer.Option(
            "--date", formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Today in UTC if not given."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the record.")] = False,
) -> None:
    """Print a day's puzzle and its solution. It is the same on every machine."""
    day = (when or datetime.now(UTC)).date()
    found = daily_puzzle(day)
    typer.echo(json.dumps(_facts(day, found)) if as_json else _report(day, found))


def _facts(day: date, found: Puzzle) -> dict[str, object]:
    return {
        "date": day.isoformat(),
        "id": found.id,
        "variant": found.variant,
        "rating": found.rating,
        "record": write_record(found.record),
        "seat": found.seat,
        "solution": f"{found.seat} {found.solution}",
    }


def _report(day: date, found: Puzzle) -> str:
    state, bout = found.state, found.state.bout

    def spelled(cards: Iterable[Card]) -> str:
        return " ".join(map(str, by_value(cards, state.trump)))

    lines = [
        f"Puzzle {found.id} of {day}: {found.variant}, rating {found.rating}",
        f"Trumps are {state.trump.name.lower()}, and the stock is empty.",
        *(f"Seat {seat}: {spelled(state.hand(seat))}" for seat in state.rules.seats),
    ]
    if table := [*(f"{card}/{cover}" for card, cover in bout.beaten), *map(str, bout.unbeaten)]:
        taking = f" (seat {bout.defender} is taking)" if bout.taken else ""
        lines.append(f"Table:  {' '.join(table)}{taking}")
    lines += [f"Seat {found.seat} moves and wins.", "", f"Solution: {found.seat} {found.solution}"]
    return "\n".join(lines)
