"""The API's routes: each request is admitted, read within limits, and answered as JSON."""

import asyncio
import json
from dataclasses import replace
from functools import partial

from aiohttp import web

from bot.core.runtime.errors import RefusedError
from bot.i18n import Texts, language_for, texts
from bot.web.api import history, matchmaking, players, social, tables, tournaments
from bot.web.api.registry import Endpoint
from bot.web.api.sessions import Credentials, sign_in
from bot.web.server.context import WebServices
from bot.web.server.errors import Json, failure_of
from bot.web.server.files import SAFE_HEADERS
from bot.web.socket.connection import Connection

CALLS = (
    tables.calls
    | matchmaking.calls
    | history.calls
    | social.calls
    | players.calls
    | tournaments.calls
)
#: Shorter answers are not worth compressing.
COMPRESSED_FROM = 4096


class Api:
    def __init__(self, site: WebServices) -> None:
        self._site = site
        self._connections: set[Connection] = set()

    def add_routes(self, app: web.Application) -> None:
        app.router.add_get("/api/socket", self._socket, allow_head=False)
        app.router.add_post("/api/session", self._session)
        for name, call in CALLS.items():
            app.router.add_post(f"/api/{name}", partial(self._call, call))

    async def close_sockets(self) -> None:
        await asyncio.gather(*(connection.close() for connection in self._connections))

    async def _session(self, request: web.Request) -> web.Response:
        language = _texts_of(request)
        try:
            self._site.gate.admit(request)
            body = Credentials.model_validate_json(await self._read(request))
            return _respond(await sign_in(self._site, request, body, language))
        except Exception as error:
            return _refuse(error, language)

    async def _call(self, call: Endpoint, request: web.Request) -> web.Response:
        gate, language = self._site.gate, _texts_of(request)
        try:
            gate.admit(request)
            text = await self._read(request)
            token = request.headers.get("Authorization", "").removeprefix("Bearer ")
            visit = replace(await self._site.visit(token), warns="Durak-Warn" in request.headers)
            language = visit.texts
            (gate.costly_requests if call.costly else gate.player_requests).spend(visit.player.id)
            return _respond(await call.handler(visit, call.body.model_validate_json(text)) or {})
        except Exception as error:
            return _refuse(error, language)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        gate = self._site.gate
        try:
            gate.admit(request)
            with gate.address_sockets.hold(gate.address(request)), gate.sockets.hold():
                self._connections.add(connection := Connection(self._site, request))
                try:
                    return await connection.serve()
                finally:
                    self._connections.remove(connection)
        except RefusedError as error:
            return _refuse(error, _texts_of(request))

    async def _read(self, request: web.Request) -> bytes:
        limits = self._site.options.limits
        too_large = RefusedError("too-large", limit=limits.request_bytes)
        if (request.content_length or 0) > limits.request_bytes:
            raise too_large
        body = b""
        try:
            async with asyncio.timeout(limits.greeting_seconds):
                while chunk := await request.content.read(limits.request_bytes):
                    if len(body := body + chunk) > limits.request_bytes:
                        raise too_large
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise RefusedError("too-slow") from None
        return body or b"{}"


def _texts_of(request: web.Request) -> Texts:
    wanted = request.headers.get("Accept-Language", "")
    return texts(language_for(wanted.partition(",")[0].partition(";")[0]))


def _refuse(error: Exception, language: Texts) -> web.Response:
    failure = failure_of(error, language)
    return _respond(failure.json, failure.status)


def _respond(answer: Json, status: int = 200) -> web.Response:
    text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
    headers = SAFE_HEADERS | {"Cache-Control": "no-store"}
    response = web.json_response(text=text, status=status, headers=headers)
    if len(text) >= COMPRESSED_FROM:
        response.enable_compression()
    return response
