"""`durak hint`: a computer player's move for a record."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, BinaryIO

import typer

from bot.cli.replay import load_record
from engine import IllegalMoveError, MalformedRecordError, Record, read_record, view_of
from engine.ai import Level, choose_move
from engine.reader import MAX_RECORD_BYTES


class _NoMoveError(Exception):
    """The record is faulty, or its game is over."""


def hint(
    level: Annotated[
        Level,
        typer.Option(metavar="L", help=f"Whom to ask: {', '.join(Level)}.", case_sensitive=False),
    ],
    file: Annotated[str | None, typer.Argument(metavar="FILE", help="A record (.durak).")] = None,
    stdin: Annotated[
        bool,
        typer.Option(
            "--stdin",
            help="Read records, each ended by a line ---, and print one line for each: "
            "the move, or 'error: ' and why there is none.",
        ),
    ] = False,
    seed: Annotated[int, typer.Option(help="The same seed and view give the same move.")] = 0,
) -> None:
    """Print a computer player's move for the lowest seat that is to move. Exits 1 if none is."""
    if stdin == (file is not None):
        raise typer.BadParameter("give either a FILE or --stdin")
    if file is not None:
        try:
            typer.echo(_next_line(partial(load_record, file), level, seed))
        except _NoMoveError as error:
            typer.echo(f"{typer.format_filename(file)}: {error}", err=True)
            raise typer.Exit(1) from None
        return
    faulty = False
    for text in _records(sys.stdin.buffer):
        try:
            typer.echo(_next_line(partial(read_record, text), level, seed))
        except _NoMoveError as error:
            # On standard output, since the other end of the pipe waits for a line.
            typer.echo(f"error: {error}")
            faulty = True
    if faulty:
        raise typer.Exit(1)


def _next_line(read: Callable[[], Record], level: Level, seed: int) -> str:
    try:
        state = read().replay()
    except (MalformedRecordError, IllegalMoveError) as fault:
        raise _NoMoveError(f"line {fault.line}: {fault}" if fault.line else str(fault)) from None
    if not state.to_move:
        raise _NoMoveError("the game is over")
    seat = state.to_move[0]
    return f"{seat} {choose_move(view_of(state, seat), level, seed)}"


def _records(stream: BinaryIO) -> Iterator[bytes]:
    """Each as soon as its end is read. Of an oversized one, just enough is kept to refuse it."""
    text, line_start = bytearray(), True
    while line := stream.readline(MAX_RECORD_BYTES + 1):
        if line_start and line.strip() == b"---":
            yield bytes(text)
            text.clear()
        elif len(text) <= MAX_RECORD_BYTES:
            text += line
        line_start = line.endswith(b"\n")
    if text.strip():
        yield bytes(text)
