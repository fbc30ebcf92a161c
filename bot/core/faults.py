"""Keeping one part's fault from stopping the others that the scheduler runs."""

from collections.abc import Awaitable

import structlog

from bot.core.errors import StorageError

log = structlog.get_logger()

FAULT_RETRY_SECONDS = 10


async def succeeds(step: Awaitable[object], name: str) -> bool:
    """A fault is logged. Only `StorageError`, which concerns everyone, is raised."""
    try:
        await step
    except StorageError:
        raise
    except Exception:
        log.exception("step failed", step=name)
        return False
    return True
