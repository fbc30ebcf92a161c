"""The two ways to take updates: long polling, and a webhook on this machine."""

import asyncio
import re
from contextlib import suppress

import aiohttp
from yarl import URL

from bot.sandbox.api.params import Params
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.loopback import is_loopback
from bot.sandbox.model import Json
from bot.sandbox.updates import Webhook
from bot.sandbox.world import World

MAX_BATCH = 100
MAX_WAIT = 50

_FIRST_RETRY = 0.05
_LAST_RETRY = 2.0
_POST_TIMEOUT = aiohttp.ClientTimeout(total=60)


async def get_updates(world: World, params: Params) -> list[Json]:
    updates = world.updates
    if updates.webhook:
        raise _conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    set_allowed_updates(world, params)
    if updates.confirm(params.integer("offset") or 0):
        world.changed()
    limit = min(max(params.integer("limit") or MAX_BATCH, 1), MAX_BATCH)

    # As in Telegram, the newer poll wins and the one that was waiting gets the 409.
    updates.poller = poll = object()
    updates.signal.notify()
    world.changes.notify()
    with suppress(TimeoutError):
        async with asyncio.timeout(min(params.integer("timeout") or 0, MAX_WAIT)):
            await updates.signal.until(lambda: updates.poller is not poll or updates.peek(1))
    if updates.poller is None:
        raise _conflict("terminated by setWebhook request")
    if updates.poller is not poll:
        raise _conflict(
            "terminated by other getUpdates request; "
            "make sure that only one bot instance is running"
        )
    return [entry.body for entry in updates.peek(limit)]


def set_allowed_updates(world: World, params: Params) -> None:
    allowed = params.nested("allowed_updates")
    if isinstance(allowed, list) and allowed != world.updates.allowed:
        world.updates.allowed = allowed
        world.changed()


def _conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def set_webhook(world: World, params: Params) -> bool:
    url, secret = params.text("url"), params.text("secret_token")
    if not url:
        return delete_webhook(world, params)
    try:
        address = URL(url)
    except ValueError:
        raise bad_request("invalid webhook URL specified") from None
    # A self-hosted Bot API server takes plain HTTP too.
    local = address.scheme == "http" and is_loopback(address.host)
    if not local and not (address.scheme == "https" and address.host):
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise bad_request("secret token contains unallowed characters")
    set_allowed_updates(world, params)
    world.updates.poller = None
    return _switch(world, params, Webhook(url, secret))


def delete_webhook(world: World, params: Params) -> bool:
    return _switch(world, params, None)


def get_webhook_info(world: World, params: Params) -> Json:
    updates = world.updates
    hook = updates.webhook or Webhook("")
    info = {
        "url": hook.url,
        "has_custom_certificate": False,
        "pending_update_count": len(updates.pending),
    }
    if hook.last_error:
        info |= {"last_error_message": hook.last_error, "last_error_date": hook.last_error_date}
    return info | ({"allowed_updates": updates.allowed} if updates.allowed else {})


async def post_updates(world: World) -> None:
    """Post updates one at a time, each until it is taken. Runs until it is cancelled."""
    updates = world.updates
    delay = _FIRST_RETRY
    async with aiohttp.ClientSession(timeout=_POST_TIMEOUT) as session:
        while True:
            hook = await updates.signal.until(lambda: updates.webhook)
            if not (batch := updates.peek(1)):
                await updates.signal.wait()
                continue
            world.checkpoint()
            if error := await _post(session, hook, world.webhook_target, batch[0].body):
                hook.last_error, hook.last_error_date = error, int(world.now())
                world.changes.notify()
                await asyncio.sleep(delay)
                delay = min(delay * 2, _LAST_RETRY)
            else:
                # It is gone already if pending updates were dropped meanwhile.
                with suppress(ValueError):
                    updates.pending.remove(batch[0])
                world.changed()
                delay = _FIRST_RETRY


def _switch(world: World, params: Params, webhook: Webhook | None) -> bool:
    if params.flag("drop_pending_updates"):
        world.updates.pending.clear()
    world.updates.webhook = webhook
    world.updates.signal.notify()
    world.changed()
    return True


async def _post(
    session: aiohttp.ClientSession, hook: Webhook, proxy: str | None, update: Json
) -> str | None:
    """Try once, and say what went wrong."""
    url = URL(hook.url)
    if proxy and url.scheme == "https":
        url = URL(proxy).with_path(url.path).with_query(url.query)
    if not is_loopback(url.host):
        return "The sandbox posts to loopback addresses only"
    headers = {"X-Telegram-Bot-Api-Secret-Token": hook.secret} if hook.secret else {}
    try:
        async with session.post(url, json=update, headers=headers, allow_redirects=False) as reply:
            if 200 <= reply.status < 300:
                return None
            return f"Wrong response from the webhook: {reply.status} {reply.reason}"
    except TimeoutError:
        return "Read timeout expired"
    except aiohttp.ClientError:
        return "Connection refused"
