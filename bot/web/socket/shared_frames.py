"""A frame that many spectators get is made once."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache

from bot.core.play.view import TableView
from bot.core.tables.model import Status, Table

FRAMES_KEPT = 256
#: A frame says how much is left on the clocks.
FRESH_SECONDS = 0.1


class EncodedFrame(NamedTuple):
    json: bytes
    seen: TableView


@dataclass(slots=True)
class _Entry:
    table: Table
    made_at: float
    frame: EncodedFrame | None = None
    attempted: asyncio.Event = field(default_factory=asyncio.Event)


def is_bystander(table: Table, player_id: int) -> bool:
    """Whether nothing in the table's frame depends on who this viewer is."""
    is_plain = table.status is not Status.LOBBY and table.rematch_id is None
    is_named = table.number_of(player_id) or player_id in table.queue or player_id in table.removed
    return is_plain and not is_named


class SharedFrames:
    def __init__(self) -> None:
        self._entries: LRUCache[Hashable, _Entry] = LRUCache(FRAMES_KEPT)

    async def get(
        self, table: Table, key: Hashable, now: float, make: Callable[[], Awaitable[EncodedFrame]]
    ) -> EncodedFrame:
        """`key` has to hold all that the frame depends on, besides the table and the time."""
        entry = self._entries.get((table.id, key))
        if entry and entry.table is table and now - entry.made_at < FRESH_SECONDS:
            await entry.attempted.wait()
            return entry.frame or await make()
        entry = self._entries[table.id, key] = _Entry(table, now)
        try:
            frame = await make()
            # The table may have moved on meanwhile, and even have seated this viewer.
            if frame.seen.table is table:
                entry.frame = frame
        finally:
            entry.attempted.set()
        return frame
