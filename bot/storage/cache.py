"""What has been committed, kept in memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable

from bot.core.tables.model import Table

VALUES = 50_000
#: Enough for results to be drawn. Older ones would make memory grow with the games played.
CLOSED_TABLES = 200
MISSING = object()


class Cache:
    def __init__(self) -> None:
        self.commits = 0
        #: Clear during a commit, when the disk may be ahead of the values.
        self.settled = asyncio.Event()
        self.settled.set()
        self._values: OrderedDict[Hashable, object] = OrderedDict()
        self._closed: OrderedDict[int, None] = OrderedDict()

    def get(self, key: Hashable) -> object:
        value = self._values.get(key, MISSING)
        if value is not MISSING:
            self._values.move_to_end(key)
        return value

    def put(self, key: Hashable, value: object) -> None:
        self._values[key] = value
        if len(self._values) > VALUES:
            self._values.popitem(last=False)
        if isinstance(value, Table) and not value.is_live:
            self._closed[value.id] = None
            if len(self._closed) > CLOSED_TABLES:
                oldest, _ = self._closed.popitem(last=False)
                for kind in ("table", "game", "screens"):
                    self.drop((kind, oldest))

    def drop(self, key: Hashable) -> None:
        self._values.pop(key, None)

    def clear(self) -> None:
        self._values.clear()
        self._closed.clear()
