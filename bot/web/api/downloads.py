"""Files at a secret address. Telegram's apps save only what they can fetch without a header."""

import json
import secrets

from aiohttp import web

from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import RefusedError
from bot.web.api import history
from bot.web.api.registry import Endpoints, OfTable
from bot.web.schema import Response, Strict, Token
from bot.web.server.context import Download, RequestContext, WebServices
from bot.web.server.files import SAFE_HEADERS, TELEGRAM_WEB

#: Enough to answer Telegram's question. An app may fetch more than once, first for the size.
OFFER_SECONDS = 5 * MINUTE

calls = Endpoints()


class DownloadRequest(Strict):
    table: Token | None = None
    """For this game's record. Without it, the file is the player's own data."""


class DownloadOffer(Response):
    name: str
    path: str
    """From the site's root. It works for five minutes, and only while the session lasts."""


@calls.add("downloads/offer", costly=True)
async def offer(visit: RequestContext, body: DownloadRequest) -> DownloadOffer:
    name, _ = await _file(visit, body.table)
    key = secrets.token_urlsafe(32)
    visit.site.downloads[key] = Download(visit.token, body.table, visit.now + OFFER_SECONDS)
    return DownloadOffer(name=name, path=f"api/downloads/file/{key}")


async def fetch(site: WebServices, request: web.Request) -> web.Response:
    site.gate.admit(request, also_from=TELEGRAM_WEB)
    download = site.downloads.get(request.match_info["key"])
    if download is None or download.expires_at <= site.service.clock.now():
        raise RefusedError("download-expired")
    visit = await site.visit(download.token)
    site.gate.costly_requests.spend(visit.player.id)
    name, text = await _file(visit, download.table)
    headers = SAFE_HEADERS | {
        "Content-Disposition": f'attachment; filename="{name}"',
        "Access-Control-Allow-Origin": TELEGRAM_WEB,
        "Cache-Control": "no-store",
    }
    return web.Response(body=text.encode(), headers=headers)


async def _file(visit: RequestContext, table: str | None) -> tuple[str, str]:
    """Its name and its text."""
    if table is not None:
        record = await history.download(visit, OfTable(table=table))
        return record.name, record.text
    data = await visit.service.accounts.export(visit.records, visit.player.id)
    return "durak-data.json", json.dumps(data, ensure_ascii=False, indent=2)
