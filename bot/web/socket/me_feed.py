"""Keeping a socket's own player up to date."""

from bot.core.players.model import Player
from bot.web.server.context import RequestContext
from bot.web.socket.frames import MeFrame, Send
from bot.web.socket.hub import Feed, Hub, Listener, player_topic, turns_topic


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
