"""Every HTTP connection is counted, and one that asks for nothing is the first to go.

aiohttp counts none, and has one timeout both for a silent stranger and for a proxy's spare
connection, which has to be kept for minutes.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

import structlog
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from bot.web.server.options import SiteLimits

log = structlog.get_logger()

#: What aiohttp raises for bytes that are not HTTP, or a body that is not encoded as it says.
UNREADABLE = (HttpProcessingError, web.RequestPayloadError)


class ConnectionPool:
    """When it is full, a newcomer takes the place of whoever has asked for nothing the longest."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._open: set[asyncio.Transport] = set()
        #: Those that have no whole request in hand, oldest first, each with its timeout.
        self._waiting: OrderedDict[asyncio.Transport, asyncio.TimerHandle] = OrderedDict()

    def add(self, transport: asyncio.Transport, seconds: float) -> None:
        self._open.add(transport)
        self.wait(transport, seconds)
        if len(self._open) > self._most:
            self._drop(next(iter(self._waiting)))

    def wait(self, transport: asyncio.Transport, seconds: float) -> None:
        """Drop it unless it is kept within that time."""
        self.keep(transport)
        if transport in self._open:
            loop = asyncio.get_running_loop()
            self._waiting[transport] = loop.call_later(seconds, self._drop, transport)

    def keep(self, transport: asyncio.Transport) -> None:
        if timeout := self._waiting.pop(transport, None):
            timeout.cancel()

    def remove(self, transport: asyncio.Transport) -> None:
        self.keep(transport)
        self._open.discard(transport)

    def _drop(self, transport: asyncio.Transport) -> None:
        self.remove(transport)
        # Closing would wait for ever to hand a stalled client its last bytes.
        transport.abort()


class HttpConnection(web.RequestHandler):
    """aiohttp's protocol, which tells the pool how it stands and logs no fault of the client's."""

    def __init__(self, server: web.Server, pool: ConnectionPool, limits: SiteLimits) -> None:
        # aiohttp takes None for no access log, though its annotation does not say so.
        super().__init__(server, loop=asyncio.get_running_loop(), access_log=cast(Any, None))
        self._pool = pool
        self._limits = limits
        self._between_requests = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # aiohttp forgets its transport as soon as it begins to close it.
        self._pooled = cast(asyncio.Transport, transport)
        self._pool.add(self._pooled, self._limits.request_seconds)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._pool.remove(self._pooled)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if data and self._between_requests:
            self._between_requests = False
            self._pool.wait(self._pooled, self._limits.request_seconds)
        super().data_received(data)

    @contextmanager
    def answering(self, request: web.Request) -> Iterator[None]:
        """The connection is safe from the body's last byte until the handler returns."""
        self._between_requests = answered = False
        request.content.on_eof(lambda: None if answered else self._pool.keep(self._pooled))
        try:
            yield
        finally:
            self._between_requests = answered = True
            self._pool.wait(self._pooled, self._limits.idle_seconds)

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        # aiohttp's own words quote the request, or ask the visitor to install a library.
        plain = "The request is not valid HTTP, has too long a line, or cannot be decoded."
        return super().handle_error(request, status, exc, message and plain)

    def log_exception(self, *args: Any, **details: Any) -> None:
        error = details.get("exc_info")
        gone = isinstance(error, ConnectionError) and self._pooled.is_closing()
        if gone or isinstance(error, UNREADABLE):
            # Only the kind, since the message quotes the request.
            log.debug("request cannot be read", fault=type(error).__name__)
        else:
            super().log_exception(*args, **details)


@web.middleware
async def keep_while_answering(request: web.Request, handler: Handler) -> web.StreamResponse:
    with cast(HttpConnection, request.protocol).answering(request):
        return await handler(request)
