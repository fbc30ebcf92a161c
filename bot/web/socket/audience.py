"""A table's spectators are served in one pass, after its players, and share their frames."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from bot.core.play.view import TableView
from bot.core.runtime.workers import Tasks
from bot.core.tables.model import Status, Table
from bot.web.socket.hub import Feed, Hub, table_topic

#: So many are served before other tables get their turn.
SPECTATORS_AT_ONCE = 100


class EncodedFrame(NamedTuple):
    json: bytes
    seen: TableView


#: The frames of one pass, by all that they depend on besides the table.
SharedFrames: TypeAlias = dict[Hashable, EncodedFrame]
#: It must not wait for its client.
Spectator: TypeAlias = Callable[[SharedFrames], Awaitable[None]]


def is_bystander(table: Table, player_id: int) -> bool:
    """Whether nothing in the table's frame depends on who this viewer is."""
    is_plain = table.status is not Status.LOBBY and table.rematch_id is None
    is_named = table.number_of(player_id) or player_id in table.queue or player_id in table.removed
    return is_plain and not is_named


class Audience(Feed):
    def __init__(self, hub: Hub, table_id: int) -> None:
        super().__init__(hub, self._start)
        #: Whoever has waited longest is first, since a new move makes a pass begin again.
        self.spectators: OrderedDict[Spectator, None] = OrderedDict()
        self._tasks = Tasks()
        self._serving = True
        # Whoever joins has just been sent the table.
        self.follow(table_topic(table_id))
        self.stale = self._serving = False

    def _start(self) -> None:
        if not self._serving:
            self._serving = True
            self._tasks.spawn(self._serve())

    async def _serve(self) -> None:
        try:
            while self.stale:
                # The opponents' frames go out in one pass of the loop, and the mover's in the next.
                await asyncio.sleep(0)
                await asyncio.sleep(0)
                self.stale = False
                await self._serve_once()
        finally:
            self._serving = False

    async def _serve_once(self) -> None:
        shared: SharedFrames = {}
        for count, spectator in enumerate(list(self.spectators), 1):
            if self.stale:
                return
            if spectator in self.spectators:
                self.spectators.move_to_end(spectator)
                await spectator(shared)
            if count % SPECTATORS_AT_ONCE == 0:
                await asyncio.sleep(0)


@dataclass
class Audiences:
    _by_table: dict[int, Audience] = field(default_factory=dict)

    def join(self, hub: Hub, table_id: int, spectator: Spectator) -> None:
        if table_id not in self._by_table:
            self._by_table[table_id] = Audience(hub, table_id)
        self._by_table[table_id].spectators[spectator] = None

    def leave(self, table_id: int, spectator: Spectator) -> None:
        audience = self._by_table[table_id]
        del audience.spectators[spectator]
        if not audience.spectators:
            self._by_table.pop(table_id).follow()
