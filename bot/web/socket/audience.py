"""The pages that show a table are served in one pass, players first, and share their frames."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from bot.core.play.game_view import GameViews
from bot.core.tables.model import Status, Table
from bot.web.socket.hub import Feed, Hub, table_topic, whole_table_topic

#: So many are served before other tables get their turn.
SPECTATORS_AT_ONCE = 100


class EncodedFrame(NamedTuple):
    json: bytes
    table: Table
    #: How many of the game's events its page will have had; None before the deal.
    events_sent: int | None
    #: The ids of the players whom it names.
    named: Collection[int] = ()


class SharedFrames(dict[Hashable, EncodedFrame]):
    """The frames of one pass, by all that they depend on besides the table."""

    #: What its `move` frames show, once the first of them has read it.
    game: GameViews | None = None


#: Brings one page up to date, unless it has left meanwhile. It must not wait for the client.
Serve: TypeAlias = Callable[[SharedFrames], Awaitable[None]]


def is_bystander(table: Table, player_id: int) -> bool:
    """Whether nothing in the table's frame depends on who this viewer is."""
    is_plain = table.status is not Status.LOBBY and table.rematch_id is None
    is_named = table.number_of(player_id) or player_id in table.queue or player_id in table.removed
    return is_plain and not is_named


class Audience:
    def __init__(self, hub: Hub, table_id: int) -> None:
        self._changed = asyncio.Event()
        self.players: dict[Serve, None] = {}
        #: Whoever has waited longest is first, since a new move makes a pass begin again.
        self.spectators: dict[Serve, None] = {}
        #: Counts the changes that are more than moves, after which a page needs the whole table.
        self.revision = 0
        self._moves, self._changes = Feed(hub, self._changed.set), Feed(hub, self._revise)
        self._moves.follow(table_topic(table_id))
        self._changes.follow(whole_table_topic(table_id))
        # Whoever joins has just been sent the table.
        self._changed.clear()
        self._serving = asyncio.create_task(self._serve())

    def close(self) -> None:
        self._moves.follow()
        self._changes.follow()
        self._serving.cancel()

    def put_last(self, *viewers: Serve) -> None:
        for viewer in viewers:
            for pages in (self.players, self.spectators):
                if viewer in pages:
                    pages[viewer] = pages.pop(viewer)

    def _revise(self) -> None:
        self.revision += 1

    async def _serve(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            shared = SharedFrames()
            for player in list(self.players):
                await player(shared)
            if self.spectators:
                await self._serve_spectators(shared)

    async def _serve_spectators(self, shared: SharedFrames) -> None:
        # A player who needs the whole table gets it from their own task, within two yields.
        await asyncio.sleep(0)
        spectators, has_changed = list(self.spectators), self._changed.is_set
        for count, spectator in enumerate(spectators):
            if count % SPECTATORS_AT_ONCE == 0:
                await asyncio.sleep(0)
            if has_changed():
                self.put_last(*spectators[:count])
                return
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
