"""An earlier release's engine, taken from git: its weights, and its players as opponents."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from engine import Move, Record, write_record
from engine.ai import Level

#: The release that today's networks are trained on from, and measured against.
RELEASE = "208c394"

#: From the game so far, a seat, a level and a seed to that seat's move.
ReleasedPlayer: TypeAlias = Callable[[Record, int, Level, int], Move]

# Two versions of a package cannot share a process.
_PLAYER = """
import json, sys
from engine import read_record, view_of
from engine.ai import choose_move

for line in sys.stdin:
    record, seat, level, seed = json.loads(line)
    print(choose_move(view_of(read_record(record).replay(), seat), level, seed), flush=True)
"""


@contextmanager
def unpacked(commit: str, *folders: str) -> Iterator[Path]:
    """A temporary folder with these folders of the commit in it."""
    root = Path(__file__).parents[1]
    archive = subprocess.check_output(["git", "archive", commit, *folders], cwd=root)
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


@contextmanager
def released_player(commit: str) -> Iterator[ReleasedPlayer]:
    command, pipe = [sys.executable, "-E", "-c", _PLAYER], subprocess.PIPE
    with (
        unpacked(commit, "engine") as folder,
        subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as process,
    ):

        def choose(record: Record, seat: int, level: Level, seed: int) -> Move:
            assert process.stdin
            assert process.stdout
            print(json.dumps([write_record(record), seat, level, seed]), file=process.stdin)
            process.stdin.flush()
            if not (line := process.stdout.readline()):
                raise RuntimeError(f"the player of {commit} has stopped")
            return Move.parse(line)

        yield choose
