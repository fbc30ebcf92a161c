"""The API's routes: each request is admitted, read within limits, and answered as JSON."""

import asyncio
from dataclasses import replace
from functools import cache, partial
from typing import cast

from aiohttp import web
from pydantic_core import to_json

from bot.core.runtime.errors import RefusedError
from bot.i18n import Texts, language_for, texts
from bot.web.api import (
    boards,
    computer,
    downloads,
    friends,
    history,
    lessons,
    matchmaking,
    moderation,
    players,
    puzzles,
    ratings,
    seat_queue,
    social,
    tables,
    tournaments,
)
from bot.web.api.openapi import openapi_document
from bot.web.api.registry import Endpoint, Handler
from bot.web.api.sessions import Credentials, sign_in
from bot.web.schema import Empty
from bot.web.server.connections import UNREADABLE
from bot.web.server.context import WebServices
from bot.web.server.errors import failure_of, parse
from bot.web.server.files import SAFE_HEADERS
from bot.web.socket.connection import Connection

_FEATURES = (
    moderation,
    tables,
    seat_queue,
    matchmaking,
    computer,
    history,
    ratings,
    boards,
    lessons,
    social,
    friends,
    players,
    tournaments,
    downloads,
    puzzles,
)
CALLS = {name: call for feature in _FEATURES for name, call in feature.calls.items()}
#: Shorter answers are not worth compressing.
COMPRESSED_FROM = 4096


@cache
def openapi_json() -> bytes:
    # Signing in has no session to be called with, so it is an endpoint only on paper.
    session = Endpoint(cast(Handler, sign_in), Credentials, costly=False)
    return to_json(openapi_document({"session": session, **CALLS}))


class Api:
    def __init__(self, site: WebServices) -> None:
        self._site = site
        self._connections: set[Connection] = set()

    def add_routes(self, app: web.Application) -> None:
        app.router.add_get("/api/socket", self._socket, allow_head=False)
        app.router.add_get("/api/openapi.json", _openapi)
        app.router.add_get("/api/downloads/file/{key}", self._download)
        app.router.add_post("/api/session", self._session)
        for name, call in CALLS.items():
            app.router.add_post(f"/api/{name}", partial(self._call, call))

    async def close_sockets(self) -> None:
        await asyncio.gather(*(connection.close() for connection in self._connections))

    async def _session(self, request: web.Request) -> web.Response:
        language = _texts_of(request)
        try:
            self._site.gate.admit(request)
            body = parse(Credentials.model_validate_json, await self._read(request))
            return _respond(to_json(await sign_in(self._site, request, body, language)))
        except Exception as error:
            return _refuse(error, language)

    async def _call(self, call: Endpoint, request: web.Request) -> web.Response:
        limits, language = self._site.gate, _texts_of(request)
        try:
            limits.admit(request)
            text = await self._read(request)
            token = request.headers.get("Authorization", "").removeprefix("Bearer ")
            visit = replace(await self._site.visit(token), warns="Durak-Warn" in request.headers)
            language = visit.texts
            rate = limits.costly_requests if call.costly else limits.player_requests
            rate.spend(visit.player.id)
            response = await call.handler(visit, parse(call.body.model_validate_json, text))
            return _respond(to_json(response or Empty()))
        except Exception as error:
            return _refuse(error, language)

    async def _download(self, request: web.Request) -> web.Response:
        try:
            return await downloads.fetch(self._site, request)
        except Exception as error:
            return _refuse(error, _texts_of(request))

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        limits = self._site.gate
        try:
            limits.admit(request)
            with limits.address_sockets.hold(limits.address(request)), limits.sockets.hold():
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
        except (TimeoutError, ConnectionError):
            raise RefusedError("too-slow") from None
        except UNREADABLE:
            raise RefusedError("malformed", field="Content-Encoding") from None
        # aiohttp takes the first bytes of a gzip stream for a whole one, with nothing in it.
        if request.content_length and not body:
            raise RefusedError("malformed", field="Content-Encoding")
        return body or b"{}"


async def _openapi(_: web.Request) -> web.Response:
    return _respond(openapi_json())


def _texts_of(request: web.Request) -> Texts:
    wanted = request.headers.get("Accept-Language", "")
    return texts(language_for(wanted.partition(",")[0].partition(";")[0]))


def _refuse(error: Exception, language: Texts) -> web.Response:
    failure = failure_of(error, language)
    response = _respond(to_json(failure.json), failure.status)
    if failure.retry_after:
        response.headers["Retry-After"] = str(failure.retry_after)
    return response


def _respond(body: bytes, status: int = 200) -> web.Response:
    headers = SAFE_HEADERS | {"Cache-Control": "no-store"}
    response = web.json_response(text=body.decode(), status=status, headers=headers)
    if len(body) >= COMPRESSED_FROM:
        response.enable_compression()
    return response
