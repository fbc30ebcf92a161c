"""The web table, put together."""

from aiohttp import web

from bot.core.players.session_expiry import attach_sessions
from bot.core.runtime.clock import SteadyClock
from bot.core.service import Service
from bot.core.tournaments.service import Tournaments
from bot.web.api import Api
from bot.web.attendance import Attendance
from bot.web.boards import Boards
from bot.web.context import Site
from bot.web.files import add_files
from bot.web.gate import Gate
from bot.web.hub import Hub
from bot.web.options import SiteOptions

__all__ = ["SiteOptions", "add_site"]


def add_site(
    app: web.Application, service: Service, tournaments: Tournaments | None, options: SiteOptions
) -> None:
    """Mount the page, the API and the socket. Call it before `service.start()`."""
    hub, attendance, steady = Hub(), Attendance(service, options), SteadyClock()
    gate, boards = Gate(options, steady), Boards()
    api = Api(Site(service, tournaments, options, gate, hub, boards, attendance, steady))
    attach_sessions(service)
    service.changes.watch(hub.watch_tables)
    service.changes.watch(attendance.watch)
    service.notices.watch(hub.watch_notices)
    service.profiles.on_change.append(hub.watch_players)
    service.profiles.on_rename.extend([boards.watch_names, hub.watch_names])
    if tournaments:
        tournaments.news.on_notice.append(hub.watch_notices)
        tournaments.news.on_change.append(hub.watch_entries)
    add_files(app)
    api.add_routes(app)
    app.on_shutdown.append(lambda _: api.close_sockets())
    app.on_cleanup.append(lambda _: attendance.stop())
