"""One page in a table's audience: which frame it gets next, and when it has to drop out."""

from collections.abc import Callable

from pydantic_core import to_json

from bot.core.groups.bans import require_not_banned
from bot.core.play.presence import KeepsUp
from bot.core.play.view import game_view_of
from bot.core.tables.model import Table
from bot.web.server.context import RequestContext
from bot.web.socket.audience import EncodedFrame, SharedFrames, is_bystander
from bot.web.socket.frames import Send
from bot.web.socket.hub import Listener
from bot.web.socket.move_frame import encode_public, events_after, with_own
from bot.web.socket.table_frame import table_frame


class Viewer:
    """Joins the audience of a table that its page has just been sent.

    `write` sends without waiting. `drop_out` hands the page back to its socket's own task, which
    deals with whatever is out of the ordinary, errors too.
    """

    def __init__(
        self,
        visit: RequestContext,
        table: Table,
        events_sent: int | None,
        *,
        takes_moves: bool,
        keeps_up: KeepsUp,
        write: Send,
        delivered: Callable[[Table], None],
        drop_out: Listener,
    ) -> None:
        self.events_sent = events_sent
        self._visit, self._table_id = visit, table.id
        self._now, self._expires_at = visit.service.clock.now, visit.session.expires_at
        self._takes_moves = takes_moves
        self._plays = table.number_of(visit.player.id) is not None
        self._keeps_up, self._write = keeps_up, write
        self._delivered, self._drop_out = delivered, drop_out
        self._audience = visit.site.audiences.join(
            visit.site.hub, table.id, self, plays=self._plays
        )
        self._has_left = False
        #: The audience's, as of the last frame that the page was sent.
        self._revision = self._audience.revision

    def leave(self) -> None:
        self._has_left = True
        self._visit.site.audiences.leave(self._table_id, self)

    def go_last(self) -> None:
        if self._plays:
            self._audience.players.move_to_end(self)

    async def __call__(self, shared: SharedFrames) -> None:
        revision = self._audience.revision
        only_moves = self._takes_moves and self._revision == revision
        try:
            # Hundreds of spectators come this way after a move, and need nothing looked up.
            ready = only_moves and not self._plays and shared.get(("anyone", self.events_sent))
            frame = ready or await self._next_frame(shared, only_moves=only_moves)
            may_send = not self._has_left and self._now() < self._expires_at and self._keeps_up()
            if frame and may_send:
                self._revision, self.events_sent = revision, frame.events_sent
                await self._write(frame.json)
                if self._plays:
                    self._delivered(frame.seen.table)
            else:
                self._drop_out()
        except Exception:
            self._drop_out()

    async def _next_frame(self, shared: SharedFrames, *, only_moves: bool) -> EncodedFrame | None:
        visit = self._visit
        if self._plays:
            is_same = only_moves and await visit.again() is visit
            return await self._moves(shared, visit.player.id) if is_same else None
        frame = await (self._moves(shared, None) if only_moves else self._whole_table(shared))
        if frame:
            group_id = frame.seen.table.group_id
            if group_id and await visit.records.groups.has_bans(group_id):
                await require_not_banned(visit.records, frame.seen.table, visit.player.id)
            elif only_moves:
                shared["anyone", self.events_sent] = frame
        return frame

    async def _moves(self, shared: SharedFrames, player_id: int | None) -> EncodedFrame | None:
        """None if the table has changed in some other way meanwhile."""
        records, key = self._visit.records, ("public", self.events_sent)
        if (public := shared.get(key)) is None:
            seen = await game_view_of(records, self._table_id)
            if seen is None or seen.view is None:
                return None
            json = encode_public(seen, seen.view, self.events_sent, self._now())
            public = shared[key] = EncodedFrame(json, seen, len(seen.view.history))
        seen = await game_view_of(records, self._table_id, player_id) if player_id else public.seen
        if seen is None or seen.view is None or seen.table is not public.seen.table:
            return None
        return EncodedFrame(with_own(public.json, seen, seen.view), seen, public.events_sent)

    async def _whole_table(self, shared: SharedFrames) -> EncodedFrame | None:
        """None if this viewer needs a frame of their own."""
        visit = self._visit
        key = "table", visit.player.language, self.events_sent
        frame = shared.get(key) or await encode_table(visit, self._table_id, self.events_sent)
        if not is_bystander(frame.seen.table, visit.player.id):
            return None
        shared[key] = frame
        visit.site.hub.follow_names(visit.player.id, frame.seen.players)
        return frame


async def encode_table(
    visit: RequestContext, table_id: int, events_sent: int | None
) -> EncodedFrame:
    seen = await visit.sight(table_id)
    frame = await table_frame(visit, seen)
    frame.events = events_after(seen.view, events_sent)
    return EncodedFrame(to_json(frame), seen, len(seen.view.history) if seen.view else None)
