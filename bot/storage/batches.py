"""Several statements in one trip to the connection's thread, which costs more than any of them."""

import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

Statement = tuple[str, Sequence[object]]


class Batch(NamedTuple):
    """Stands in for a statement's parameters."""

    earlier: Sequence[Statement]
    parameters: Sequence[object]


class BatchingConnection(sqlite3.Connection):
    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if isinstance(parameters, Batch):
            for statement in parameters.earlier:
                super().execute(*statement)
            parameters = parameters.parameters
        return super().execute(sql, parameters)
