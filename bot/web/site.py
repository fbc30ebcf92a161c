"""The web table, put together."""

from aiohttp import web

from bot.core.players.sessions import attach_sessions
from bot.core.runtime.clock import SteadyClock
from bot.core.service import Service
from bot.core.tournaments.service import Tournaments
from bot.web.api.routes import Api
from bot.web.server.context import WebServices
from bot.web.server.files import add_files
from bot.web.server.options import SiteOptions
from bot.web.server.preview import Previews
from bot.web.server.request_limits import RequestLimits
from bot.web.server.standings_cache import StandingsCache
from bot.web.socket.hub import Hub
from bot.web.socket.presence import PresenceTracker

__all__ = ["SiteOptions", "add_site"]


def add_site(
    app: web.Application, service: Service, tournaments: Tournaments | None, options: SiteOptions
) -> None:
    """Mount the page, the API and the socket. Call it before `service.start()`."""
    hub, presence, steady = Hub(), PresenceTracker(service, options), SteadyClock()
    limits, standings = RequestLimits(options, steady), StandingsCache()
    site = WebServices(service, tournaments, options, limits, hub, standings, presence, steady)
    api, previews = Api(site), Previews(site)
    attach_sessions(service)
    service.changes.watch(hub.watch_tables)
    service.changes.watch(presence.watch)
    service.notices.watch(hub.watch_notices)
    service.profiles.on_change.append(hub.watch_players)
    service.profiles.on_rename.extend([standings.watch_names, hub.watch_names])
    if tournaments:
        tournaments.news.on_notice.append(hub.watch_notices)
        tournaments.news.on_change.append(hub.watch_entries)
    add_files(app, previews.serve_page)
    app.router.add_get("/preview/{language}.png", previews.serve_banner)
    api.add_routes(app)
    app.on_shutdown.append(lambda _: api.close_sockets())
    app.on_cleanup.append(lambda _: presence.stop())
