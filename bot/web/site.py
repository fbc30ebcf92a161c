"""The web table, put together."""

from aiohttp import web

from bot.core.service import Service
from bot.web.options import SiteOptions

__all__ = ["SiteOptions", "add_site"]


def add_site(
    app: web.Application, service: Service, tournaments: object, options: SiteOptions
) -> None:
    """Mount the page, the API and the socket. Call it before `service.start()`."""
