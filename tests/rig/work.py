"""Counting the work that something takes, which unlike its time is the same on any machine."""

import sqlite3
import sys
from pathlib import Path
from typing import NamedTuple

import bot

_ROOT = Path(bot.__file__).parent
#: Not the parts that poll and wait, whose lines depend on timing.
_COUNTED = tuple(
    str(_ROOT / part)
    for part in ("core", "storage/tables", "storage/tournaments", "web/api", "chat/tournaments")
)


class Work(NamedTuple):
    #: Of SQLite's virtual machine.
    steps: int
    #: Of Python.
    lines: int


class WorkMeter:
    """It sees the connections that are opened after it is made."""

    def __init__(self, monkeypatch):
        self._steps = self._lines = 0
        connect = sqlite3.connect

        def counting_connect(*arguments, **options):
            connection = connect(*arguments, **options)
            connection.set_progress_handler(self._step, 1)
            return connection

        monkeypatch.setattr(sqlite3, "connect", counting_connect)

    async def of(self, awaitable):
        self._steps = self._lines = 0
        tracer = sys.gettrace()
        sys.settrace(self._enter)
        try:
            await awaitable
        finally:
            sys.settrace(tracer)
        assert self._steps and self._lines, "nothing was counted"
        return Work(self._steps, self._lines)

    async def of_read(self, call, *arguments, **options):
        """The lesser of two tries, since the cache may be cold or a job may run meanwhile."""
        tries = [await self.of(call(*arguments, **options)) for _ in range(2)]
        return Work(*map(min, *tries))

    def _step(self):
        self._steps += 1

    def _enter(self, frame, _event, _argument):
        return self._line if frame.f_code.co_filename.startswith(_COUNTED) else None

    def _line(self, _frame, event, _argument):
        self._lines += event == "line"
        return self._line
