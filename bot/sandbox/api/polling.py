"""Taking updates by long polling."""

import asyncio
from contextlib import suppress

from bot.sandbox.api.params import Params
from bot.sandbox.errors import ApiError
from bot.sandbox.model import Json
from bot.sandbox.world import World

MAX_BATCH = 100
MAX_WAIT = 50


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
