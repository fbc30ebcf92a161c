"""Listening for HTTP, and for the updates that Telegram posts."""

import hmac
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.core.runtime.workers import Tasks
from bot.web.server.accepting import accept, listen
from bot.web.server.connections import (
    UNREADABLE,
    ConnectionPool,
    HttpConnection,
    keep_while_answering,
)
from bot.web.server.options import SiteLimits

CLOSING_SECONDS = 1
#: For an answer that does not know better.
RETRY_AFTER_SECONDS = 5

WEBHOOK_PATH = "/telegram"


@asynccontextmanager
async def listening(
    app: web.Application, host: str, port: int, limits: SiteLimits | None = None
) -> AsyncIterator[str]:
    """Serve the application, and give its address. Port 0 picks a free one."""
    limits = limits or SiteLimits()
    app.middlewares.extend([keep_while_answering, _refuse_unknown_encoding])
    app.on_response_prepare.append(_say_when_to_retry)
    runner = web.AppRunner(app, shutdown_timeout=CLOSING_SECONDS)
    await runner.setup()
    assert runner.server is not None
    connection = partial(HttpConnection, runner.server, ConnectionPool(limits.connections), limits)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        listeners = [stack.enter_context(one) for one in await listen(host, port, limits.backlog)]
        stack.push_async_callback((accepting := Tasks()).finish)
        for listener in listeners:
            accepting.spawn(accept(listener, connection, limits.backlog))
        yield f"http://{f'[{host}]' if ':' in host else host}:{listeners[0].getsockname()[1]}"


@web.middleware
async def _refuse_unknown_encoding(request: web.Request, handler: Handler) -> web.StreamResponse:
    """aiohttp would hand such a body on as if it were plain."""
    encoding = request.headers.get("Content-Encoding", "").lower()
    packed = request.method == "POST" and encoding in ("gzip", "deflate")
    if encoding not in ("", "identity") and not packed:
        raise web.HTTPUnsupportedMediaType(text="Only a POST may be encoded, as gzip or deflate.")
    return await handler(request)


async def _say_when_to_retry(_: web.Request, response: web.StreamResponse) -> None:
    if response.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers.setdefault("Retry-After", str(RETRY_AFTER_SECONDS))


def add_webhook(
    app: web.Application,
    secret: str,
    take: Callable[[list[object]], Awaitable[None]],
    is_ready: Callable[[], bool] = lambda: True,
) -> None:
    """Answers 200 only once the update is done or stored. Telegram posts it again otherwise."""

    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), secret.encode()):
            raise web.HTTPForbidden
        if not is_ready():
            raise web.HTTPServiceUnavailable
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError, *UNREADABLE):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        await take([update])
        return web.Response()

    app.router.add_post(WEBHOOK_PATH, receive)
