"""Keeping a socket's own player up to date."""

from collections.abc import Hashable

from bot.core.players.model import Player
from bot.web.api.me import own_tables
from bot.web.server.context import RequestContext
from bot.web.socket.frames import MeFrame, Send
from bot.web.socket.hub import Feed, Hub, Listener, own_tables_topic, player_topic, turns_topic


class MeFeed(Feed):
    """Turns at the table on screen are left to its own frames, so a move there costs no query."""

    def __init__(self, hub: Hub, wake: Listener) -> None:
        super().__init__(hub, wake)
        #: The list of tables changes most often, and takes one query where the whole takes nine.
        self._tables = Feed(hub, wake)
        self._on_screen: str | None = None
        self._player: Player | None = None
        self._sent: MeFrame | None = None

    def show(self, table_token: str | None) -> None:
        if table_token != self._on_screen:
            self._on_screen = table_token
            self._tables.touch()

    def follow(self, *topics: Hashable) -> None:
        super().follow(*topics)
        if not topics:
            self._tables.follow()

    async def send_if_stale(self, visit: RequestContext, send: Send) -> None:
        player_id = visit.player.id
        me, revision = self._sent, self._hub.revision(player_id)
        # A search's countdown must not be sent again as it was.
        counts_down = me and me.search and me.search.question
        if me is None or self.stale or counts_down or visit.player != self._player:
            self.follow(player_topic(player_id))
            self.stale = self._tables.stale = False
            self._player = visit.player
            me = self._follow_tables(player_id, await MeFrame.load(visit))
        elif self._tables.stale:
            self._tables.stale = False
            me = me.model_copy(update={"tables": await own_tables(visit)})
            me = self._follow_tables(player_id, me)
        if me.revision != revision:
            me = me.model_copy(update={"revision": revision})
        if me is not self._sent and me != self._sent:
            await send(me)
            self._sent = me

    def _follow_tables(self, player_id: int, me: MeFrame) -> MeFrame:
        topics = [own_tables_topic(player_id)]
        for table in me.tables:
            if table.token == self._on_screen:
                table.awaited = False
            else:
                topics.append(turns_topic(table.token))
        self._tables.follow(*topics)
        return me
