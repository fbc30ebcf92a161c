"""What one socket keeps up to date: the table that it follows, and its own player."""

from contextlib import suppress

from pydantic_core import to_json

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
from bot.web.socket.audience import EncodedFrame, SharedFrames, Spectator, is_bystander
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
    """With `write`, which sends without waiting, a spectator is served with the whole audience."""

    def __init__(
        self, site: WebServices, wake: Listener, keeps_up: KeepsUp, write: Send | None = None
    ) -> None:
        super().__init__(site.hub, wake)
        self._write = write
        self._audiences = site.audiences
        self._in_audience: tuple[int, Spectator] | None = None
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
            self._follow_table(player_id)
        self._set_presence((player_id, table.id) if visible else None)
        self.touch()

    def stop(self) -> None:
        self._table = None
        self._leave_audience()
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
        if self._in_audience and self.stale:
            self._follow_table(visit.player.id)
        watched, stale, self.stale = self._table, self.stale, False
        if watched is None or not stale:
            return
        player_id, events_sent = visit.player.id, self._events_sent
        try:
            frame = await _encode(visit, watched.id, events_sent)
            if frame.seen.seat is None:
                await require_not_banned(visit.records, frame.seen.table, player_id)
        except (RefusedError, UnreadableError) as error:
            await send(GoneFrame(table=watched.token, error=failure_of(error, visit.texts)))
            return
        if watched is not self._table or events_sent != self._events_sent:
            return
        seen = frame.seen
        self._follow_table(player_id, seen.rematch)
        self._events_sent = len(seen.view.history) if seen.view else None
        await send(frame.json)
        if self._present_at == (player_id, watched.id):
            self._presence.delivered(player_id, seen.table)
        is_current = watched is self._table and not self.stale
        if self._write and is_current and is_bystander(seen.table, player_id):
            self._join_audience(visit, watched.id, self._write)

    def _follow_table(self, player_id: int, rematch: Table | None = None) -> None:
        self._leave_audience()
        tables = (table_topic(table.id) for table in (self._table, rematch) if table)
        self.follow(*tables, names_topic(player_id))

    def _join_audience(self, visit: RequestContext, table_id: int, write: Send) -> None:
        """Whatever is out of the ordinary, errors too, is left to the socket's own task."""

        async def spectator(shared: SharedFrames) -> None:
            with suppress(Exception):
                frame = await _shared_frame(visit, table_id, self._events_sent, shared)
                is_ready = self._in_audience is joined and not self.stale and self._keeps_up()
                is_signed_in = visit.now < visit.session.expires_at
                if frame and frame.seen.view and is_ready and is_signed_in:
                    self._events_sent = len(frame.seen.view.history)
                    self._hub.follow_names(visit.player.id, frame.seen.players)
                    await write(frame.json)
                    return
            self.touch()

        self.follow(names_topic(visit.player.id))
        self._audiences.join(self._hub, table_id, spectator)
        self._in_audience = joined = table_id, spectator

    def _leave_audience(self) -> None:
        if self._in_audience:
            self._audiences.leave(*self._in_audience)
            self._in_audience = None

    def _set_presence(self, present_at: tuple[int, int] | None) -> None:
        before, self._present_at = self._present_at, present_at
        # In this order, so that someone who stays is not gone in between.
        if present_at:
            self._presence.arrive(*present_at, self._keeps_up)
        if before:
            self._presence.leave(*before, self._keeps_up)


async def _shared_frame(
    visit: RequestContext, table_id: int, events_sent: int | None, shared: SharedFrames
) -> EncodedFrame | None:
    """None if this viewer needs a frame of their own."""
    key = visit.player.language, events_sent
    frame = shared.get(key) or await _encode(visit, table_id, events_sent)
    if not is_bystander(frame.seen.table, visit.player.id):
        return None
    shared[key] = frame
    await require_not_banned(visit.records, frame.seen.table, visit.player.id)
    return frame


async def _encode(visit: RequestContext, table_id: int, events_sent: int | None) -> EncodedFrame:
    seen = await visit.sight(table_id)
    frame = await table_frame(visit, seen)
    frame.events = _events_after(seen, events_sent)
    return EncodedFrame(to_json(frame), seen)


def _events_after(seen: TableView, sent: int | None) -> list[TableEvent]:
    """Only what has just happened: the whole history would list the discard."""
    if seen.view is None:
        return []
    if sent is None:
        return [] if seen.view.history else [DealtEvent()]
    events = seen.view.history[sent:]
    return [event_info(event) for event in events] if len(events) <= MOST_EVENTS else []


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
        me, revision = self._sent, self._hub.revision(visit.player.id)
        if me is None or self.stale or visit.player != self._player:
            self.stale, self._player = False, visit.player
            me = await self._load(visit)
        if me.revision != revision:
            me = me.model_copy(update={"revision": revision})
        if me is not self._sent and me != self._sent:
            await send(me)
            self._sent = me

    async def _load(self, visit: RequestContext) -> MeFrame:
        me, topics = await MeFrame.load(visit), [player_topic(visit.player.id)]
        for table in me.tables:
            if table.token == self._on_screen:
                table.awaited = False
            else:
                topics.append(turns_topic(table.token))
        self.follow(*topics)
        return me
