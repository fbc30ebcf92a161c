"""One page in a table's audience: which frame it gets next, and when it has to drop out."""

from collections.abc import Callable

from pydantic_core import to_json

from bot.core.groups.bans import require_not_banned
from bot.core.play.view import TableView, running_game_views
from bot.core.tables.model import Table
from bot.web.server.context import RequestContext
from bot.web.socket.audience import EncodedFrame, SharedFrames, is_bystander
from bot.web.socket.hub import Listener
from bot.web.socket.move_frame import encode_public, events_after, with_own
from bot.web.socket.table_frame import TableFrame, table_frame
from bot.web.socket.writer import SocketWriter


class Viewer:
    """Joins the audience of a table that its page has just been sent.

    `drop_out` hands the page back to its socket's own task, which deals with whatever is out of
    the ordinary, errors too.
    """

    def __init__(
        self,
        visit: RequestContext,
        table: Table,
        events_sent: int | None,
        *,
        takes_moves: bool,
        writer: SocketWriter,
        delivered: Callable[[Table], None],
        drop_out: Listener,
    ) -> None:
        self.events_sent = events_sent
        self._visit, self._table_id = visit, table.id
        self._clock, self._expires_at = visit.service.clock, visit.session.expires_at
        self._takes_moves = takes_moves
        self._plays = table.number_of(visit.player.id) is not None
        self._writer = writer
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
            self._audience.put_last(self)

    async def __call__(self, shared: SharedFrames) -> None:
        revision = self._audience.revision
        only_moves = self._takes_moves and self._revision == revision
        try:
            # Hundreds of spectators come this way after a move, and need nothing looked up.
            ready = only_moves and not self._plays and shared.get(("anyone", self.events_sent))
            frame = ready or await self._next_frame(shared, only_moves=only_moves)
            if self._has_left:
                return
            if frame and self._clock.now() < self._expires_at and self._writer.offer(frame.json):
                self._revision, self.events_sent = revision, frame.events_sent
                if self._plays:
                    self._delivered(frame.table)
            else:
                self._drop_out()
        except Exception:
            self._drop_out()

    async def _next_frame(self, shared: SharedFrames, *, only_moves: bool) -> EncodedFrame | None:
        visit = self._visit
        if self._plays:
            may_see = only_moves and await visit.has_same_session()
            return await self._moves(shared, visit.player.id) if may_see else None
        frame = await (self._moves(shared, None) if only_moves else self._whole_table(shared))
        if frame:
            group_id = frame.table.group_id
            if group_id and await visit.records.groups.has_bans(group_id):
                await require_not_banned(visit.records, frame.table, visit.player.id)
            elif only_moves:
                shared["anyone", self.events_sent] = frame
        return frame

    async def _moves(self, shared: SharedFrames, player_id: int | None) -> EncodedFrame | None:
        """None if the game has ended meanwhile."""
        game = shared.game or await running_game_views(self._visit.records, self._table_id)
        if game is None:
            return None
        shared.game, key = game, ("public", self.events_sent)
        if (public := shared.get(key)) is None:
            json = encode_public(game.public, self.events_sent, self._clock.now())
            told = len(game.public.view.history)
            public = shared[key] = EncodedFrame(json, game.public.table, told)
        json = with_own(public.json, await game.of(player_id))
        return EncodedFrame(json, public.table, public.events_sent)

    async def _whole_table(self, shared: SharedFrames) -> EncodedFrame | None:
        """None if this viewer needs a frame of their own."""
        visit = self._visit
        key = "table", visit.player.language, self.events_sent
        if (frame := shared.get(key)) is None:
            seen = await visit.sight(self._table_id)
            frame = encode_table(await table_frame(visit, seen), seen, self.events_sent)
        if not is_bystander(frame.table, visit.player.id):
            return None
        shared[key] = frame
        visit.site.hub.follow_names(visit.player.id, frame.named)
        return frame


def encode_table(frame: TableFrame, seen: TableView, events_sent: int | None) -> EncodedFrame:
    frame.events = events_after(seen.view, events_sent)
    told = len(seen.view.history) if seen.view else None
    return EncodedFrame(to_json(frame), seen.table, told, seen.players.keys())
