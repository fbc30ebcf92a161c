"""The chat page's addresses, all under `/sandbox/`, and the socket of each open page."""

import asyncio
import json
from collections.abc import Coroutine
from contextlib import suppress
from importlib.resources import files
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from bot.sandbox.loopback import is_loopback
from bot.sandbox.model import Json
from bot.sandbox.page.actions import ACTIONS
from bot.sandbox.page.snapshot import chat_view, overview, page_texts
from bot.sandbox.telegram import Telegram

# A burst of calls from the bot is drawn as one change.
_GATHER_SECONDS = 0.02

# Not `mimetypes`: on Windows it can call a script plain text, which browsers will not run.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_MAX_REQUEST = 64 * 1024


class PageConnection:
    """One open page: it is sent whatever changes, and its requests are answered."""

    def __init__(self, telegram: Telegram, socket: web.WebSocketResponse) -> None:
        self._telegram = telegram
        self._socket = socket
        self._sent: dict[int | None, str] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        self._spawn(self._follow())
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    # A tap waits for the bot's answer, and must not hold up the next tap.
                    self._spawn(self._answer(frame.data))
        finally:
            for task in self._tasks:
                task.cancel()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _follow(self) -> None:
        while True:
            # Waiting only when nothing was sent leaves no gap in which to miss a change.
            if not await self._send_changes():
                await self._telegram.changes.wait()
            await asyncio.sleep(_GATHER_SECONDS)

    async def _send_changes(self) -> bool:
        summary = overview(self._telegram)
        chats = [chat_view(self._telegram, self._telegram.chats[id_]) for id_ in summary["chats"]]
        views = {view.get("id"): json.dumps(view) for view in [summary, *chats]}
        changed = [text for key, text in views.items() if self._sent.get(key) != text]
        self._sent = views
        if changed:
            await self._send(f"[{','.join(changed)}]")
        return bool(changed)

    async def _answer(self, text: str) -> None:
        reply: Json = {"type": "reply"}
        try:
            request = json.loads(text)
            reply["ref"] = request["ref"]
            reply |= await ACTIONS.validate_python(request).run(self._telegram) or {}
        except (LookupError, TypeError, ValueError):
            reply["refused"] = True
        self._telegram.checkpoint()
        # The page may act on a reply at once, so it must know the outcome by then.
        await self._send_changes()
        await self._send(json.dumps([reply]))

    async def _send(self, text: str) -> None:
        with suppress(ConnectionError):
            await self._socket.send_str(text)


def add_chat_page(app: web.Application, telegram: Telegram) -> None:
    """Mount the page. It answers only requests that name a loopback host."""
    page = _Page(telegram)
    routes: dict[str, Handler] = {
        "": page.redirect,
        "/": page.static,
        "/static/{name}": page.static,
        "/texts.json": page.texts,
        "/files/{chat:-?[0-9]{1,19}}/{message:[0-9]{1,19}}": page.attachment,
        "/socket": page.socket,
    }
    for path, handler in routes.items():
        app.router.add_get(f"/sandbox{path}", _local_only(handler))
    app.on_shutdown.append(page.close)


def _local_only(handler: Handler) -> Handler:
    """The page has no login, so other sites must not reach it through the person's browser."""

    async def guarded(request: web.Request) -> web.StreamResponse:
        try:
            local = is_loopback(request.url.host)
        except ValueError:
            local = False
        own_origin = f"{request.scheme}://{request.host}"
        if not local or request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden(text="Open the sandbox at localhost or 127.0.0.1.")
        response = await handler(request)
        if not response.prepared:
            response.headers.update(_HEADERS)
        return response

    return guarded


class _Page:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._sockets: set[web.WebSocketResponse] = set()
        self._static = {
            file.name: file
            for file in files("bot.sandbox").joinpath("static").iterdir()
            if PurePath(file.name).suffix in _TYPES
        }

    async def redirect(self, request: web.Request) -> web.Response:
        raise web.HTTPFound("/sandbox/")

    async def static(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._static:
            raise web.HTTPNotFound
        content_type = _TYPES[PurePath(name).suffix]
        body = self._static[name].read_bytes()
        return web.Response(body=body, content_type=content_type, charset="utf-8")

    async def texts(self, request: web.Request) -> web.Response:
        return web.json_response(page_texts())

    async def attachment(self, request: web.Request) -> web.Response:
        chat = self._telegram.chats.get(int(request.match_info["chat"]))
        message = chat.find(int(request.match_info["message"])) if chat else None
        if message is None or message.attachment is None:
            raise web.HTTPNotFound
        file = message.attachment
        disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        # Browsers tell picture formats apart by their content, once told that it is a picture.
        content_type = "image/png" if file.kind == "photo" else "application/octet-stream"
        return web.Response(
            body=file.data, content_type=content_type, headers={"Content-Disposition": disposition}
        )

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=30, max_msg_size=_MAX_REQUEST, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await PageConnection(self._telegram, socket).serve()
        finally:
            self._sockets.discard(socket)
        return socket

    async def close(self, app: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close(code=WSCloseCode.GOING_AWAY)
