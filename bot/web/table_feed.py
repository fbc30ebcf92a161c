"""The table that one socket follows."""

from collections.abc import Awaitable, Callable

from bot.core.sight import Sight
from bot.core.table import Status, Table
from bot.web.context import Site, Visit
from bot.web.failures import Json
from bot.web.game_json import event_json
from bot.web.hub import Feed, Listener, table_topic
from bot.web.table_json import table_json

#: A client that has missed more than this jumps to the present.
MOST_EVENTS = 40


class TableFeed(Feed):
    def __init__(self, site: Site, wake: Listener) -> None:
        super().__init__(site.hub, wake)
        self._attendance = site.attendance
        self._table_id: int | None = None
        #: The player and the table, while the page is in sight.
        self._attending: tuple[int, int] | None = None
        #: How many of the game's events the client has had; None if it has not seen the game.
        self._told: int | None = None

    def watch(self, player_id: int, table: Table, visible: bool) -> None:
        if table.id != self._table_id:
            self._table_id, self._told = table.id, None
            self.follow(table_topic(table.id))
        self._attend((player_id, table.id) if visible else None)
        self.touch()

    def stop(self) -> None:
        self._table_id = None
        self.follow()
        self._attend(None)

    async def still_here(self, visit: Visit) -> None:
        """Someone who has a lobby in sight need not be asked whether they are there."""
        table = await visit.records.tables.get(self._attending[1]) if self._attending else None
        if table and table.status is Status.LOBBY and table.has_seated(visit.player.id):
            async with visit.transaction() as tx:
                await visit.service.lobbies.still_here(tx, table.id, visit.player.id)

    async def send_if_stale(self, visit: Visit, send: Callable[[Json], Awaitable[None]]) -> None:
        table_id, stale, self.stale = self._table_id, self.stale, False
        if table_id is None or not stale:
            return
        sight = await visit.sight(table_id)
        frame = await table_json(visit, sight)
        if table_id != self._table_id:
            return
        self.follow(*(table_topic(table.id) for table in (sight.table, sight.rematch) if table))
        await send({"type": "table", **frame, "events": self._news(sight)})
        if self._attending == (visit.player.id, table_id):
            self._attendance.delivered(visit.player.id, sight.table)

    def _news(self, sight: Sight) -> list[Json]:
        """Only what has just happened: the whole history would list the discard."""
        if sight.view is None:
            return []
        history, told = sight.view.history, self._told
        self._told = len(history)
        if told is None:
            return [] if history else [{"kind": "dealt"}]
        news = history[told:]
        return [event_json(event) for event in news] if len(news) <= MOST_EVENTS else []

    def _attend(self, attending: tuple[int, int] | None) -> None:
        before, self._attending = self._attending, attending
        # In this order, so that someone who stays is not gone in between.
        if attending:
            self._attendance.arrive(*attending)
        if before:
            self._attendance.leave(*before)
