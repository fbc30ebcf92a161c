"""What one socket keeps up to date: the table that it follows, and its own player."""

from bot.core.groups.bans import require_not_banned
from bot.core.play.presence import KeepsUp
from bot.core.play.view import TableView
from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.tables.listings import watchable
from bot.core.tables.model import Status, Table
from bot.web.api.play import DealtEvent, TableEvent, event_info
from bot.web.server.context import RequestContext, WebServices
from bot.web.server.errors import failure_of
from bot.web.socket.frames import GoneFrame, MeFrame, Send
from bot.web.socket.hub import (
    Feed,
    Hub,
    Listener,
    names_topic,
    player_topic,
    table_topic,
    turns_topic,
)
from bot.web.socket.table_frame import table_frame

#: A client that has missed more than this jumps to the present.
MOST_EVENTS = 40


class TableFeed(Feed):
    def __init__(self, site: WebServices, wake: Listener, keeps_up: KeepsUp) -> None:
        super().__init__(site.hub, wake)
        self._keeps_up = keeps_up
        self._presence = site.attendance
        self._table: Table | None = None
        #: The player and the table, while the page is visible.
        self._present_at: tuple[int, int] | None = None
        #: How many of the game's events the client has had; None if it has not seen the game.
        self._events_sent: int | None = None

    def watch(self, player_id: int, table: Table, visible: bool) -> None:
        if self._table is None or self._table.id != table.id:
            self._table, self._events_sent = table, None
            self.follow(table_topic(table.id), names_topic(player_id))
        self._set_presence((player_id, table.id) if visible else None)
        self.touch()

    def stop(self) -> None:
        self._table = None
        self.follow()
        self._set_presence(None)

    async def find(self, visit: RequestContext, token: str) -> Table:
        """As `RequestContext.table`, but the table that is being watched needs no search."""
        if self._table is None or self._table.token != token:
            return await visit.table(token)
        return await watchable(visit.records, self._table.id, visit.player.id, token)

    async def still_here(self, visit: RequestContext, *, urgent: bool = False) -> None:
        """Someone who is looking at a lobby need not be asked whether they are there."""
        table = await visit.records.tables.get(self._present_at[1]) if self._present_at else None
        if table and table.status is Status.LOBBY and table.has_seated(visit.player.id):
            async with visit.transaction(urgent=urgent) as tx:
                await visit.service.lobbies.still_here(tx, table.id, visit.player.id)

    async def send_if_stale(self, visit: RequestContext, send: Send) -> None:
        watched, stale, self.stale = self._table, self.stale, False
        if watched is None or not stale:
            return
        try:
            seen = await visit.sight(watched.id)
            if seen.table.number_of(visit.player.id) is None:
                await require_not_banned(visit.records, seen.table, visit.player.id)
        except (RefusedError, UnreadableError) as error:
            await send(GoneFrame(table=watched.token, error=failure_of(error, visit.texts)))
            return
        frame = await table_frame(visit, seen)
        if watched is not self._table:
            return
        tables = (table_topic(table.id) for table in (seen.table, seen.rematch) if table)
        self.follow(*tables, names_topic(visit.player.id))
        frame.events = self._new_events(seen)
        await send(frame)
        if self._present_at == (visit.player.id, watched.id):
            self._presence.delivered(visit.player.id, seen.table)

    def _new_events(self, seen: TableView) -> list[TableEvent]:
        """Only what has just happened: the whole history would list the discard."""
        if seen.view is None:
            return []
        history, sent = seen.view.history, self._events_sent
        self._events_sent = len(history)
        if sent is None:
            return [] if history else [DealtEvent()]
        events = history[sent:]
        return [event_info(event) for event in events] if len(events) <= MOST_EVENTS else []

    def _set_presence(self, present_at: tuple[int, int] | None) -> None:
        before, self._present_at = self._present_at, present_at
        # In this order, so that someone who stays is not gone in between.
        if present_at:
            self._presence.arrive(*present_at, self._keeps_up)
        if before:
            self._presence.leave(*before, self._keeps_up)


class MeFeed(Feed):
    """Turns at the table on screen are left to its own frames, so a move there costs no query."""

    def __init__(self, hub: Hub, wake: Listener) -> None:
        super().__init__(hub, wake)
        self._on_screen: str | None = None
        self._player: Player | None = None
        self._sent: MeFrame | None = None

    def show(self, table_token: str | None) -> None:
        if table_token != self._on_screen:
            self._on_screen = table_token
            self.touch()

    async def send_if_stale(self, visit: RequestContext, send: Send) -> None:
        if not self.stale and visit.player == self._player:
            return
        self.stale, self._player = False, visit.player
        me = await MeFrame.load(visit, revision=visit.site.hub.revision(visit.player.id))
        topics = [player_topic(visit.player.id)]
        for table in me.tables:
            if table.token == self._on_screen:
                table.awaited = False
            else:
                topics.append(turns_topic(table.token))
        self.follow(*topics)
        if me != self._sent:
            await send(me)
            self._sent = me
