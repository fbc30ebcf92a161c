"""The table that one socket follows."""

from collections.abc import Awaitable, Callable

from bot.core.groups.bans import require_not_banned
from bot.core.play.presence import KeepsUp
from bot.core.play.view import TableView
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.tables.listings import watchable
from bot.core.tables.model import Status, Table
from bot.web.game_json import event_json
from bot.web.server.context import RequestContext, WebServices
from bot.web.server.errors import Json, failure_of
from bot.web.socket.hub import Feed, Listener, names_topic, table_topic
from bot.web.table_json import table_json

#: A client that has missed more than this jumps to the present.
MOST_EVENTS = 40


class TableFeed(Feed):
    def __init__(self, site: WebServices, wake: Listener, keeps_up: KeepsUp) -> None:
        super().__init__(site.hub, wake)
        self._keeps_up = keeps_up
        self._attendance = site.attendance
        self._table: Table | None = None
        #: The player and the table, while the page is in sight.
        self._attending: tuple[int, int] | None = None
        #: How many of the game's events the client has had; None if it has not seen the game.
        self._told: int | None = None

    def watch(self, player_id: int, table: Table, visible: bool) -> None:
        if self._table is None or self._table.id != table.id:
            self._table, self._told = table, None
            self.follow(table_topic(table.id), names_topic(player_id))
        self._attend((player_id, table.id) if visible else None)
        self.touch()

    def stop(self) -> None:
        self._table = None
        self.follow()
        self._attend(None)

    async def find(self, visit: RequestContext, token: str) -> Table:
        """As `RequestContext.table`, but the table that is being watched needs no search."""
        if self._table is None or self._table.token != token:
            return await visit.table(token)
        return await watchable(visit.records, self._table.id, visit.player.id, token)

    async def still_here(self, visit: RequestContext) -> None:
        """Someone who has a lobby in sight need not be asked whether they are there."""
        table = await visit.records.tables.get(self._attending[1]) if self._attending else None
        if table and table.status is Status.LOBBY and table.has_seated(visit.player.id):
            async with visit.transaction() as tx:
                await visit.service.lobbies.still_here(tx, table.id, visit.player.id)

    async def send_if_stale(
        self, visit: RequestContext, send: Callable[[Json], Awaitable[None]]
    ) -> None:
        watched, stale, self.stale = self._table, self.stale, False
        if watched is None or not stale:
            return
        try:
            sight = await visit.sight(watched.id)
            if sight.table.number_of(visit.player.id) is None:
                await require_not_banned(visit.records, sight.table, visit.player.id)
        except (RefusedError, UnreadableError) as error:
            await send(
                {"type": "gone", "table": watched.token, **failure_of(error, visit.texts).json}
            )
            return
        frame = await table_json(visit, sight)
        if watched is not self._table:
            return
        tables = (table_topic(table.id) for table in (sight.table, sight.rematch) if table)
        self.follow(*tables, names_topic(visit.player.id))
        await send({"type": "table", **frame, "events": self._news(sight)})
        if self._attending == (visit.player.id, watched.id):
            self._attendance.delivered(visit.player.id, sight.table)

    def _news(self, sight: TableView) -> list[Json]:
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
            self._attendance.arrive(*attending, self._keeps_up)
        if before:
            self._attendance.leave(*before, self._keeps_up)
