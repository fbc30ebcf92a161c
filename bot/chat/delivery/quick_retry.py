"""Calls that someone is waiting for: a few quick tries, and then no more."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.chat.delivery.faults import CALL_ERRORS, is_worth_retrying, pause_after
from bot.core.runtime.clock import Clock

T = TypeVar("T")

TRIES = 3
#: For one call, and for the pause before the next.
LONGEST_WAIT = 5


async def call_with_quick_retry(call: Callable[[], Awaitable[T]], timer: Clock) -> T:
    """Raises the last of the `CALL_ERRORS`."""
    for failures in range(TRIES - 1):
        try:
            return await call()
        except CALL_ERRORS as error:
            pause = pause_after(error, failures)
            if not is_worth_retrying(error) or pause > LONGEST_WAIT:
                raise
        await timer.wait(pause)
    return await call()
