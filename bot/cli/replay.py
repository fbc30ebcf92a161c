"""`durak replay`: check records and show their games."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from engine import IllegalMoveError, MalformedRecordError, Record, State, read_record
from engine.fairness import deal_matches
from engine.reader import MAX_RECORD_BYTES


@dataclass(frozen=True, slots=True)
class Verdict:
    """A malformed file has neither `record` nor `state`; an illegal one stops at its fault."""

    file: str
    record: Record | None = None
    state: State | None = None
    fault: IllegalMoveError | MalformedRecordError | None = None

    @property
    def status(self) -> str:
        if self.state is None:
            return "malformed"
        if self.fault is not None:
            return "illegal"
        return "playing" if self.state.result is None else "over"

    @property
    def deal_matches(self) -> bool | None:
        """None unless the record has a salt and a hash to check."""
        return deal_matches(self.record) if self.record else None


def replay(
    # Strings, not paths: a script finds each name in the output exactly as it gave it.
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Records (.durak).")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each file.")
    ] = False,
) -> None:
    """Check records and show each game. Exits 1 if any is illegal or malformed.

    A record with a salt and a hash has its deal checked too, and a mismatch also exits 1.
    """
    faulty = False
    for file in files:
        verdict = _judge(file)
        faulty = faulty or verdict.fault is not None or verdict.deal_matches is False
        if as_json:
            typer.echo(json.dumps(_summary(verdict)))
        else:
            _show(verdict)
    if faulty:
        raise typer.Exit(1)


def load_record(file: str | Path) -> Record:
    """Raises `MalformedRecordError`, also for a file that cannot be opened."""
    path, data = Path(file), b""
    try:
        if path.is_dir():
            raise MalformedRecordError("this is a folder, not a record")
        # Unbuffered, and in a loop for pipes: one byte past the limit is enough to refuse a file.
        with path.open("rb", buffering=0) as stream:
            while chunk := stream.read(MAX_RECORD_BYTES + 1 - len(data)):
                data += chunk
    except OSError as error:
        raise MalformedRecordError(f"cannot read the file: {error.strerror}") from None
    return read_record(data)


def _judge(file: str) -> Verdict:
    try:
        record = load_record(file)
    except MalformedRecordError as fault:
        return Verdict(file, fault=fault)
    last = None
    try:
        for state in record.states():
            last = state
    except IllegalMoveError as fault:
        return Verdict(file, record, last, fault)
    return Verdict(file, record, last)


def _summary(verdict: Verdict) -> dict[str, object]:
    summary: dict[str, object] = {"file": verdict.file, "status": verdict.status}
    if verdict.fault is not None:
        summary |= {"line": verdict.fault.line, "error": str(verdict.fault)}
    elif (state := verdict.state) is not None:
        summary |= {
            "durak": state.result.durak if state.result else None,
            "losers": state.losers,
            "epaulettes": state.epaulettes,
            "to_move": state.to_move,
            "trump": state.trump.letter,
            "stock": len(state.stock),
            "hands": [sorted(map(str, state.hand(seat))) for seat in state.rules.seats],
        }
    if verdict.deal_matches is not None:
        summary["deal"] = "verified" if verdict.deal_matches else "mismatch"
    return summary


def _show(verdict: Verdict) -> None:
    # Rich takes a while to import, and scripts that ask for JSON need none of it.
    from bot.cli.transcript import Transcript

    transcript = Transcript()
    transcript.title(verdict.file)
    if verdict.record is not None and verdict.state is not None:
        transcript.game(verdict.record, verdict.state)
    if verdict.fault is not None:
        transcript.fault(verdict.status, verdict.fault.line, str(verdict.fault))
    if verdict.deal_matches is not None:
        transcript.deal_check(verdict.deal_matches)
    transcript.end()
