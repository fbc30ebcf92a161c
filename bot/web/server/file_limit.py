"""Each connection is an open file, so the process's limit on those bounds the site's own."""

import asyncio
import errno
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import structlog

from bot.core.runtime.clock import MINUTE, SteadyClock
from bot.core.runtime.rate_limits import Rate, RateLimiter
from bot.web.server.options import SiteLimits

if sys.platform != "win32":
    import resource

log = structlog.get_logger()

FILES_WANTED = 32_768
#: For the database, the workers and the calls to Telegram.
OWN_FILES = 128
#: The rest are left for requests, so that a full house can still be served.
SOCKETS_SHARE = 0.8
#: Room for fewer is worth a warning.
PLAYERS_EXPECTED = 10_000
#: asyncio accepts a whole backlog in one turn of its loop, and the pool has made room for those
#: connections three turns later.
TURNS_TO_MAKE_ROOM = 3


def raise_file_limit() -> int:
    """Raise the soft limit as far as is useful and allowed, and return it."""
    if sys.platform == "win32":
        return FILES_WANTED
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return FILES_WANTED
    wanted = FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, FILES_WANTED)
    while wanted > soft:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
        # macOS has a ceiling of its own, below the hard limit.
        wanted = wanted * 3 // 4
    return soft


def within_file_limit(limits: SiteLimits, files: int) -> SiteLimits:
    backlog = min(limits.backlog, files // 32)
    spare = min(OWN_FILES, files // 4) + TURNS_TO_MAKE_ROOM * backlog
    connections = min(limits.connections, files - spare)
    sockets = min(limits.sockets, int(connections * SOCKETS_SHARE))
    return replace(limits, backlog=backlog, connections=connections, sockets=sockets)


def file_limit_warning(files: int) -> str | None:
    sockets = within_file_limit(SiteLimits(), files).sockets
    if sockets >= PLAYERS_EXPECTED:
        return None
    return (
        f"A limit of {files:,} open files leaves room for only {sockets:,} open pages. Raise the"
        f" hard limit to {FILES_WANTED}: LimitNOFILE for systemd, or ulimits in compose.yaml."
    )


def loop_error_handler() -> Callable[[asyncio.AbstractEventLoop, dict[str, Any]], None]:
    """Out of files, asyncio would log a traceback for each try to accept: thousands a second."""
    warnings = RateLimiter(Rate(1 / MINUTE, 1), SteadyClock())

    def handle(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        code = getattr(context.get("exception"), "errno", None)
        if "socket" not in context or code not in (errno.EMFILE, errno.ENFILE):
            loop.default_exception_handler(context)
        elif not warnings.delay():
            log.error("out of open files, so new connections have to wait")

    return handle
