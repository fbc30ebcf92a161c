"""Keeping the table that a socket follows up to date.

The socket's own task sends the whole table. After that the page joins the table's audience where
it can, and comes back to its own task for whatever is out of the ordinary.
"""

from functools import partial

from bot.core.groups.bans import require_not_banned
from bot.core.play.presence import KeepsUp
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.tables.listings import watchable
from bot.core.tables.model import Status, Table
from bot.web.api.ratings import RatingChangeInfo
from bot.web.server.context import RequestContext, WebServices
from bot.web.server.errors import failure_of
from bot.web.socket.audience import is_bystander
from bot.web.socket.frames import GoneFrame, Send
from bot.web.socket.hub import (
    Feed,
    Listener,
    names_topic,
    rating_topic,
    table_topic,
    whole_table_topic,
)
from bot.web.socket.table_frame import TableFrame, table_frame
from bot.web.socket.viewer import Viewer, encode_table
from bot.web.socket.writer import SocketWriter


class TableFeed(Feed):
    """Only with a `writer` can the page join an audience."""

    def __init__(
        self,
        site: WebServices,
        wake: Listener,
        keeps_up: KeepsUp,
        writer: SocketWriter | None = None,
    ) -> None:
        super().__init__(site.hub, wake)
        #: Whether the client reads `move` frames.
        self.takes_moves = False
        self._writer = writer
        self._viewer: Viewer | None = None
        self._keeps_up = keeps_up
        self._presence = site.attendance
        self._table: Table | None = None
        #: The player and the table, while the page is visible.
        self._present_at: tuple[int, int] | None = None
        #: How many of the game's events the client has had; None if it has not seen the game.
        self._events_sent: int | None = None
        #: The last frame, while it shows a result whose change of rating may yet come.
        self._unrated: TableFrame | None = None
        self._rating = Feed(site.hub, self._on_rating)

    def watch(self, player_id: int, table: Table, visible: bool) -> None:
        if self._table is None or self._table.id != table.id:
            self._leave_audience()
            self._table, self._events_sent = table, None
            self._follow_table(player_id)
            self._rating.follow(rating_topic(player_id))
        self._set_presence((player_id, table.id) if visible else None)
        self.touch()

    def stop(self) -> None:
        self._table = self._unrated = None
        self._leave_audience()
        self.follow()
        self._rating.follow()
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
        if self._viewer and self.stale:
            self._follow_table(visit.player.id)
        watched, stale, self.stale = self._table, self.stale, False
        if watched is None:
            return
        if not stale:
            await self._send_rating(visit, watched, send)
            return
        self._unrated = None
        player_id, events_sent = visit.player.id, self._events_sent
        try:
            seen = await visit.sight(watched.id)
            shown = await table_frame(visit, seen)
            if seen.seat is None:
                await require_not_banned(visit.records, seen.table, player_id)
        except (RefusedError, UnreadableError) as error:
            await send(GoneFrame(table=watched.token, error=failure_of(error, visit.texts)))
            return
        if watched is not self._table or events_sent != self._events_sent:
            return
        self._follow_table(player_id, seen.rematch)
        frame = encode_table(shown, seen, events_sent)
        self._events_sent = frame.events_sent
        if seen.result and seen.seat and not (shown.rating or seen.unrated):
            self._unrated = shown
        await send(frame.json)
        self._note_delivery(player_id, seen.table)
        gets_moves = self.takes_moves and seen.table.status is Status.PLAYING
        is_current = watched is self._table and not self.stale
        if self._writer and is_current and (gets_moves or is_bystander(seen.table, player_id)):
            self.follow(names_topic(player_id))
            self._viewer = Viewer(
                visit,
                seen.table,
                frame.events_sent,
                takes_moves=self.takes_moves,
                writer=self._writer,
                delivered=partial(self._note_delivery, player_id),
                drop_out=self.touch,
            )

    def go_last(self) -> None:
        """Its maker already knows of a move, and it may have started another's clock."""
        if self._viewer:
            self._viewer.go_last()

    def _on_rating(self) -> None:
        if self._unrated:
            self._wake()
        else:
            self.touch()

    async def _send_rating(self, visit: RequestContext, table: Table, send: Send) -> None:
        """It is counted just after the game, and changes nothing else in the frame."""
        if (shown := self._unrated) is None:
            return
        change = await visit.records.online.ratings.change(table.id, visit.player.id)
        if change and not self.stale and table is self._table:
            shown.rating, shown.events, self._unrated = RatingChangeInfo.of(change), [], None
            await send(shown)

    def _note_delivery(self, player_id: int, table: Table) -> None:
        if self._present_at == (player_id, table.id):
            self._presence.delivered(player_id, table)

    def _follow_table(self, player_id: int, rematch: Table | None = None) -> None:
        self._leave_audience()
        own = [table_topic(self._table.id)] if self._table else []
        following = [whole_table_topic(rematch.id)] if rematch else []
        self.follow(*own, *following, names_topic(player_id))

    def _leave_audience(self) -> None:
        if self._viewer:
            self._viewer.leave()
            self._events_sent, self._viewer = self._viewer.events_sent, None

    def _set_presence(self, present_at: tuple[int, int] | None) -> None:
        before, self._present_at = self._present_at, present_at
        # In this order, so that someone who stays is not gone in between.
        if present_at:
            self._presence.arrive(*present_at, self._keeps_up)
        if before:
            self._presence.leave(*before, self._keeps_up)
