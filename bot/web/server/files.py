"""The page, its bundle and its texts, served compressed from memory."""

import gzip
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web
from aiohttp.typedefs import Handler
from fluent.syntax import FluentSerializer
from fluent.syntax.ast import Message

from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES, language_for, messages, texts, untranslated

#: The browser is sent the texts whose keys start like this, and no others.
BROWSER_PREFIXES = (
    "web-", "reason-", "rules-", "option-", "variant-", "about-", "summary-", "set-", "section-",
    "side-", "first-lead-", "flaw-", "line-",
)  # fmt: skip

# Not `mimetypes`: on Windows it can call a script plain text, which browsers will not run.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ftl": "text/plain",
}
TELEGRAM_WEB = "https://web.telegram.org"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; "
    # Telegram's web clients show a Mini App in a frame.
    f"frame-ancestors 'self' {TELEGRAM_WEB}"
)
SAFE_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class File:
    name: str
    body: bytes
    #: Its name holds a hash of its content, so a browser never has to ask again.
    immutable: bool = False

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    @cached_property
    def _etag(self) -> str:
        return f'W/"{sha256(self.body).hexdigest()[:20]}"'

    async def serve(self, request: web.Request) -> web.Response:
        caching = "public, max-age=31536000, immutable" if self.immutable else "no-cache"
        headers = {"Cache-Control": caching, "ETag": self._etag, "Vary": "Accept-Encoding"}
        headers |= SAFE_HEADERS
        if request.headers.get("If-None-Match") == self._etag:
            return web.Response(status=304, headers=headers)
        packed = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            body=self._packed if packed else self.body,
            content_type=_TYPES[PurePath(self.name).suffix],
            charset="utf-8",
            headers=headers | ({"Content-Encoding": "gzip"} if packed else {}),
        )


def page_file() -> File:
    return File("index.html", (files("bot.web") / "static" / "index.html").read_bytes())


def add_files(app: web.Application, serve_page: Handler | None = None) -> None:
    app.router.add_get("/", serve_page or page_file().serve)
    for asset in (files("bot.web") / "static" / "assets").iterdir():
        file = File(asset.name, asset.read_bytes(), immutable=True)
        app.router.add_get(f"/assets/{asset.name}", file.serve)
    by_language = {code: File(f"{code}.ftl", web_texts(code)) for code in LANGUAGES}

    async def serve_texts(request: web.Request) -> web.Response:
        # A page asks for its browser's language before it knows which ones there are.
        return await by_language[language_for(request.match_info["language"])].serve(request)

    app.router.add_get("/texts/{language}.ftl", serve_texts)


def web_texts(language: str) -> bytes:
    """What the client formats itself: the list of languages, this one's texts, and the rest."""
    lines = [
        f"## language: {language}\n",
        f"languages = {' '.join(LANGUAGES)}\n",
        *(f"language-name-{code} = {texts(code)('language-name')}\n" for code in LANGUAGES),
        *_for_browser(messages(language)),
        f"## language: {DEFAULT_LANGUAGE}\n",
        *_for_browser(untranslated(language)),
    ]
    return "".join(lines).encode()


def _for_browser(found: dict[str, Message]) -> list[str]:
    """Each text's source, without its comment."""
    return [
        FluentSerializer().serialize_entry(Message(message.id, message.value))
        for key, message in found.items()
        if key.startswith(BROWSER_PREFIXES)
    ]
