"""The pages that show a table are served in one pass, players first, and share their frames."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from bot.core.play.view import TableView
from bot.core.runtime.workers import Tasks
from bot.core.tables.model import Status, Table
from bot.web.socket.hub import Feed, Hub, table_topic, whole_table_topic

#: So many are served before other tables get their turn.
SPECTATORS_AT_ONCE = 100


class EncodedFrame(NamedTuple):
    json: bytes
    seen: TableView
    #: How many of the game's events its page will have had; None before the deal.
    events_sent: int | None


#: The frames of one pass, by all that they depend on besides the table.
SharedFrames: TypeAlias = dict[Hashable, EncodedFrame]
#: Brings one page up to date. It must not wait for its client.
Serve: TypeAlias = Callable[[SharedFrames], Awaitable[None]]


def is_bystander(table: Table, player_id: int) -> bool:
    """Whether nothing in the table's frame depends on who this viewer is."""
    is_plain = table.status is not Status.LOBBY and table.rematch_id is None
    is_named = table.number_of(player_id) or player_id in table.queue or player_id in table.removed
    return is_plain and not is_named


class Audience(Feed):
    def __init__(self, hub: Hub, table_id: int) -> None:
        super().__init__(hub, self._start)
        self.players: OrderedDict[Serve, None] = OrderedDict()
        #: Whoever has waited longest is first, since a new move makes a pass begin again.
        self.spectators: OrderedDict[Serve, None] = OrderedDict()
        #: Counts the changes that are more than moves, after which a page needs the whole table.
        self.revision = 0
        self._changes = Feed(hub, self._revise)
        self._tasks = Tasks()
        self._serving = True
        # Whoever joins has just been sent the table.
        self.follow(table_topic(table_id))
        self._changes.follow(whole_table_topic(table_id))
        self.stale = self._serving = False

    def close(self) -> None:
        self.follow()
        self._changes.follow()

    def _revise(self) -> None:
        self.revision += 1

    def _start(self) -> None:
        if not self._serving:
            self._serving = True
            self._tasks.spawn(self._serve())

    async def _serve(self) -> None:
        try:
            while self.stale:
                self.stale = False
                shared: SharedFrames = {}
                for player in list(self.players):
                    if player in self.players:
                        await player(shared)
                if self.spectators:
                    await self._serve_spectators(shared)
        finally:
            self._serving = False

    async def _serve_spectators(self, shared: SharedFrames) -> None:
        # A player who needs the whole table gets it from their own task, within two yields.
        await asyncio.sleep(0)
        for count, spectator in enumerate(list(self.spectators)):
            if count % SPECTATORS_AT_ONCE == 0:
                await asyncio.sleep(0)
            if self.stale:
                return
            if spectator in self.spectators:
                self.spectators.move_to_end(spectator)
                await spectator(shared)


@dataclass
class Audiences:
    _by_table: dict[int, Audience] = field(default_factory=dict)

    def join(self, hub: Hub, table_id: int, viewer: Serve, *, plays: bool = False) -> Audience:
        if table_id not in self._by_table:
            self._by_table[table_id] = Audience(hub, table_id)
        audience = self._by_table[table_id]
        (audience.players if plays else audience.spectators)[viewer] = None
        return audience

    def leave(self, table_id: int, viewer: Serve) -> None:
        audience = self._by_table[table_id]
        audience.players.pop(viewer, None)
        audience.spectators.pop(viewer, None)
        if not audience.spectators and not audience.players:
            self._by_table.pop(table_id).close()
