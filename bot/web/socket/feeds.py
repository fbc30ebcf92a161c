"""Keeping the table that a socket follows up to date.

The socket's own task sends the whole table. After that the page joins the table's audience where
it can, and comes back to its own task for whatever is out of the ordinary.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.core.groups.bans import require_not_banned
from bot.core.play.presence import KeepsUp
from bot.core.play.view import game_view_of
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.tables.listings import watchable
from bot.core.tables.model import Status, Table
from bot.web.server.context import RequestContext, WebServices
from bot.web.server.errors import failure_of
from bot.web.socket.audience import Audience, EncodedFrame, SharedFrames, Viewer, is_bystander
from bot.web.socket.frames import GoneFrame, Send
from bot.web.socket.hub import Feed, Listener, names_topic, table_topic, whole_table_topic
from bot.web.socket.move_frame import encode_public, events_after, with_own
from bot.web.socket.table_frame import table_frame


@dataclass(slots=True)
class _Membership:
    audience: Audience
    viewer: Viewer
    visit: RequestContext
    plays: bool
    #: The audience's, as of the last frame that the page was sent.
    revision: int


class TableFeed(Feed):
    """Only with `write`, which sends without waiting, can the page join an audience."""

    def __init__(
        self, site: WebServices, wake: Listener, keeps_up: KeepsUp, write: Send | None = None
    ) -> None:
        super().__init__(site.hub, wake)
        #: Whether the client reads `move` frames.
        self.takes_moves = False
        self._write = write
        self._audiences = site.audiences
        self._membership: _Membership | None = None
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
        if self._membership and self.stale:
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
        self._note_delivery(player_id, seen.table)
        gets_moves = self.takes_moves and seen.table.status is Status.PLAYING
        is_current = watched is self._table and not self.stale
        if self._write and is_current and (gets_moves or is_bystander(seen.table, player_id)):
            self.follow(names_topic(player_id))
            viewer, plays = partial(self._serve, self._write), seen.seat is not None
            audience = self._audiences.join(self._hub, watched.id, viewer, plays=plays)
            self._membership = _Membership(audience, viewer, visit, plays, audience.revision)

    def go_last(self) -> None:
        """Its maker already knows of a move, and it may have started another's clock."""
        if (member := self._membership) and member.plays:
            member.audience.players.move_to_end(member.viewer)

    async def _serve(self, write: Send, shared: SharedFrames) -> None:
        """As one of the audience. An error is left to the socket's own task, which meets it too."""
        if (member := self._membership) is None:
            return
        visit, revision = member.visit, member.audience.revision
        with suppress(Exception):
            frame = await self._next_frame(member, shared)
            is_ready = self._membership is member and not self.stale and self._keeps_up()
            if frame and frame.seen.view and is_ready and visit.now < visit.session.expires_at:
                member.revision, self._events_sent = revision, len(frame.seen.view.history)
                await write(frame.json)
                if member.plays:
                    self._note_delivery(visit.player.id, frame.seen.table)
                return
        self.touch()

    async def _next_frame(self, member: _Membership, shared: SharedFrames) -> EncodedFrame | None:
        visit, audience = member.visit, member.audience
        only_moves = self.takes_moves and member.revision == audience.revision
        if member.plays and not (only_moves and await visit.again() is visit):
            return None
        make = _move_frame if only_moves else _shared_frame
        frame = await make(visit, audience.table_id, self._events_sent, shared)
        if frame and not member.plays and frame.seen.table.group_id:
            await require_not_banned(visit.records, frame.seen.table, visit.player.id)
        return frame

    def _note_delivery(self, player_id: int, table: Table) -> None:
        if self._present_at == (player_id, table.id):
            self._presence.delivered(player_id, table)

    def _follow_table(self, player_id: int, rematch: Table | None = None) -> None:
        self._leave_audience()
        own = [table_topic(self._table.id)] if self._table else []
        following = [whole_table_topic(rematch.id)] if rematch else []
        self.follow(*own, *following, names_topic(player_id))

    def _leave_audience(self) -> None:
        if self._membership:
            self._audiences.leave(self._membership.audience.table_id, self._membership.viewer)
            self._membership = None

    def _set_presence(self, present_at: tuple[int, int] | None) -> None:
        before, self._present_at = self._present_at, present_at
        # In this order, so that someone who stays is not gone in between.
        if present_at:
            self._presence.arrive(*present_at, self._keeps_up)
        if before:
            self._presence.leave(*before, self._keeps_up)


async def _move_frame(
    visit: RequestContext, table_id: int, events_sent: int | None, shared: SharedFrames
) -> EncodedFrame | None:
    """None if the table has changed in some other way meanwhile."""
    if (public := shared.get(("public", events_sent))) is None:
        seen = await game_view_of(visit.records, table_id)
        if seen is None or seen.view is None:
            return None
        json = encode_public(seen, seen.view, events_sent, visit.now)
        public = shared["public", events_sent] = EncodedFrame(json, seen)
    if public.seen.table.number_of(visit.player.id):
        seen = await game_view_of(visit.records, table_id, visit.player.id)
        if seen is None or seen.view is None or seen.table is not public.seen.table:
            return None
        return EncodedFrame(with_own(public.json, seen, seen.view), seen)
    if (frame := shared.get(("move", events_sent))) is None and public.seen.view:
        json = with_own(public.json, public.seen, public.seen.view)
        frame = shared["move", events_sent] = EncodedFrame(json, public.seen)
    return frame


async def _shared_frame(
    visit: RequestContext, table_id: int, events_sent: int | None, shared: SharedFrames
) -> EncodedFrame | None:
    """The whole table. None if this viewer needs a frame of their own."""
    key = "table", visit.player.language, events_sent
    frame = shared.get(key) or await _encode(visit, table_id, events_sent)
    if not is_bystander(frame.seen.table, visit.player.id):
        return None
    shared[key] = frame
    visit.site.hub.follow_names(visit.player.id, frame.seen.players)
    return frame


async def _encode(visit: RequestContext, table_id: int, events_sent: int | None) -> EncodedFrame:
    seen = await visit.sight(table_id)
    frame = await table_frame(visit, seen)
    frame.events = events_after(seen.view, events_sent)
    return EncodedFrame(frame.encode(), seen)
