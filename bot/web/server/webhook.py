"""The address that Telegram posts updates to."""

import hmac
from collections.abc import Awaitable, Callable

from aiohttp import web

WEBHOOK_PATH = "/telegram"


def add_webhook(
    app: web.Application, secret: str, take: Callable[[list[object]], Awaitable[None]]
) -> None:
    """Answers 200 only once the update is done or stored."""

    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), secret.encode()):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        await take([update])
        return web.Response()

    app.router.add_post(WEBHOOK_PATH, receive)
