"""Listening for HTTP, and for the updates that Telegram posts."""

import hmac
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from bot.core.runtime.errors import FatalError

CLOSING_SECONDS = 1

WEBHOOK_PATH = "/telegram"


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[str]:
    """Serve the application, and give its address. Port 0 picks a free one."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=CLOSING_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            reason = os.strerror(number) if number > 0 else "no such host"
            raise FatalError(
                f"Cannot listen on {host}:{port} ({reason}). Change WEB_HOST or WEB_PORT."
            ) from None
        yield f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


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
        except (ValueError, LookupError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        await take([update])
        return web.Response()

    app.router.add_post(WEBHOOK_PATH, receive)
