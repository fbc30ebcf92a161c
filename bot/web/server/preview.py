"""What a messenger shows beside a link to the site, as Open Graph tags in the page.

A fragment never reaches the server, so a table's link has its token in the query: `/?t=TOKEN`.
"""

import asyncio
import re
from html import escape

from aiohttp import web

from bot.core.runtime.errors import RefusedError, StorageError, UnreadableError
from bot.core.store import Records
from bot.core.tables.listings import players_at
from bot.core.tables.model import Status, Table
from bot.i18n import Texts, language_for, texts
from bot.pictures.banner import BANNER_HEIGHT, BANNER_WIDTH, banner_picture
from bot.web.server.context import WebServices
from bot.web.server.files import SAFE_HEADERS, page_file

_TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII)


class Previews:
    def __init__(self, site: WebServices) -> None:
        self._site = site
        self._page = page_file()
        self._banners: dict[str, bytes] = {}
        self._drawing = asyncio.Lock()

    async def serve_page(self, request: web.Request) -> web.Response:
        """The page works without its tags, so nothing that goes wrong here keeps it from anyone."""
        token, records = request.query.get("t", ""), self._site.service.store.read
        if not _TOKEN.fullmatch(token):
            return await self._page.serve(request)
        try:
            self._site.gate.admit(request)
            table = await records.tables.by_token(token)
            if table is None or not (table.is_live or table.status is Status.FINISHED):
                return await self._page.serve(request)
            words = texts((await records.players.get(table.host_id)).language)
            title = await _title(records, words, table)
        except (RefusedError, StorageError, UnreadableError):
            return await self._page.serve(request)
        root = (self._site.options.public_url or str(request.url.origin())).rstrip("/")
        tags = {
            "type": "website",
            "site_name": words("web-title"),
            "title": title,
            "description": _description(words, table),
            "url": f"{root}/?t={token}",
            "image": f"{root}/preview/{words.language}.png",
            "image:width": str(BANNER_WIDTH),
            "image:height": str(BANNER_HEIGHT),
        }
        head = "".join(f'<meta property="og:{k}" content="{escape(v)}">' for k, v in tags.items())
        return web.Response(
            text=self._page.body.decode().replace("</head>", f"{head}</head>", 1),
            content_type="text/html",
            headers=SAFE_HEADERS | {"Cache-Control": "no-store", "X-Robots-Tag": "noindex"},
        )

    async def serve_banner(self, request: web.Request) -> web.Response:
        words = texts(language_for(request.match_info["language"]))
        async with self._drawing:
            if words.language not in self._banners:
                self._banners[words.language] = await asyncio.to_thread(
                    banner_picture, words("web-title"), words("preview-join")
                )
        headers = SAFE_HEADERS | {"Cache-Control": "public, max-age=86400"}
        return web.Response(
            body=self._banners[words.language], content_type="image/png", headers=headers
        )


async def _title(records: Records, words: Texts, table: Table) -> str:
    names = {
        player.id: words(f"web-level-{player.computer}")
        if player.computer
        else player.shown_name or words("web-nameless")
        for player in (await players_at(records, table)).values()
    }
    if table.status is Status.LOBBY:
        return words("preview-lobby", name=names.get(table.host_id) or words("web-nameless"))
    seated = ", ".join(names[seat.player_id] for seat in table.seats)
    return words("preview-playing" if table.is_live else "preview-finished", names=seated)


def _description(words: Texts, table: Table) -> str:
    rules = table.setup.rules
    facts = [words(f"variant-{rules.variant}"), *([words("variant-teams")] * table.has_sides)]
    if table.status is Status.LOBBY:
        facts.append(words("preview-seats", taken=len(table.seats), seats=rules.players))
    ending = {Status.LOBBY: "preview-join", Status.PLAYING: "preview-watch"}.get(table.status)
    return f"{' · '.join(facts)}. {words(ending) if ending else ''}".strip()
