"""What every request and socket works with: the site, and the player who has come to it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from bot.core.play.view import TableView, table_view_of
from bot.core.players.model import Player, Session
from bot.core.players.sessions import find_session, needs_renewal, renew
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError, StorageError
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tables.listings import by_link
from bot.core.tables.model import Table
from bot.core.tournaments.round_warning import warning_of_rounds
from bot.core.tournaments.service import Tournaments
from bot.i18n import Texts, texts
from bot.web.server.options import SiteOptions
from bot.web.server.request_limits import RequestLimits
from bot.web.server.standings_cache import StandingsCache
from bot.web.socket.audience import Audiences
from bot.web.socket.hub import Hub, player_topic
from bot.web.socket.presence import PresenceTracker

PLAYERS_KEPT = 10_000
PAGES_KEPT = 16
DOWNLOADS_KEPT = 10_000


class SearchingPages:
    """Which of a player's pages are searching. After a restart their renewals tell it again."""

    def __init__(self) -> None:
        #: By player and page: when the page counts as gone.
        self._pages: LRUCache[int, LRUCache[str, float]] = LRUCache(PLAYERS_KEPT)

    def renew(self, player_id: int, page: str, until: float) -> None:
        self._pages.setdefault(player_id, LRUCache(PAGES_KEPT))[page] = until

    def leave(self, player_id: int, page: str, now: float) -> bool:
        """Whether another page is still searching."""
        pages = self._pages.get(player_id) or LRUCache(PAGES_KEPT)
        pages.pop(page, None)
        return any(until > now for until in pages.values())

    def clear(self, player_id: int) -> None:
        self._pages.pop(player_id, None)


@dataclass(frozen=True, slots=True)
class Download:
    #: Of the session that asked for it.
    token: str = field(repr=False)
    #: Whose record it is. None is the player's own data.
    table: str | None
    expires_at: float


@dataclass(frozen=True, slots=True)
class WebServices:
    service: Service
    tournaments: Tournaments | None
    options: SiteOptions
    gate: RequestLimits
    hub: Hub
    boards: StandingsCache
    attendance: PresenceTracker
    #: For rates.
    steady: Clock
    searching: SearchingPages = field(default_factory=SearchingPages)
    audiences: Audiences = field(default_factory=Audiences)
    #: By the secret key in their address.
    downloads: LRUCache[str, Download] = field(default_factory=lambda: LRUCache(DOWNLOADS_KEPT))

    async def visit(self, token: str) -> "RequestContext":
        records = self.service.store.read
        session = await find_session(records, token, self.service.clock.now())
        if session is None:
            raise RefusedError("signed-out")
        return RequestContext(self, token, session, await records.players.get(session.player_id))


@dataclass(frozen=True, slots=True)
class RequestContext:
    site: WebServices
    token: str
    session: Session
    player: Player
    #: The client can show a warning, and then ask again.
    warns: bool = False

    @property
    def service(self) -> Service:
        return self.site.service

    @property
    def records(self) -> Records:
        return self.site.service.store.read

    @property
    def now(self) -> float:
        return self.site.service.clock.now()

    @property
    def texts(self) -> Texts:
        return texts(self.player.language)

    def name_of(self, player: Player) -> str:
        if player.computer:
            return self.texts(f"web-level-{player.computer}")
        self.site.hub.follow_name(self.player.id, player.id)
        return player.shown_name or self.texts("web-nameless")

    @asynccontextmanager
    async def transaction(self, *, urgent: bool = False) -> AsyncIterator[Transaction]:
        """Refused if the player was erased or merged while the request waited for its turn."""
        async with self.service.store.transaction(urgent=urgent) as tx:
            await self.require_session(tx)
            if self.warns:
                async with warning_of_rounds(tx, self.player.id, self.now):
                    yield tx
            else:
                yield tx

    async def require_session(self, tx: Transaction) -> None:
        self._still_own(await tx.visitors.session(self.session.digest))

    async def has_same_session(self) -> bool:
        return await self.records.visitors.session(self.session.digest) is self.session

    async def again(self) -> "RequestContext":
        """As it is now. Refused once the session has ended, or belongs to another player."""
        records = self.records
        session = self._still_own(await records.visitors.session(self.session.digest))
        player = await records.players.get(self.player.id)
        is_same = session is self.session and player is self.player
        return self if is_same else replace(self, session=session, player=player)

    def _still_own(self, session: Session | None) -> Session:
        if not session or session.expires_at <= self.now or session.player_id != self.player.id:
            raise RefusedError("signed-out")
        return session

    def changed(self) -> None:
        """Bring the player's open pages up to date."""
        self.site.hub.touch(player_topic(self.player.id))

    async def renew(self) -> None:
        """A database that cannot be written keeps nobody from looking at their table."""
        if needs_renewal(self.session, self.now):
            with suppress(StorageError):
                async with self.service.store.transaction(urgent=True) as tx:
                    await renew(tx, self.session, self.now)

    async def table(self, token: str) -> Table:
        """The table of this link, unless the player is barred from it."""
        return await by_link(self.records, token, self.player.id)

    async def sight(self, table_id: int) -> TableView:
        view = await table_view_of(self.records, table_id, self.player.id)
        if view is None:
            raise RefusedError("table-closed")
        return view
