"""Each connection is an open file, so the process's limit on those bounds the site's own."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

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
#: So many backlogs of files stay free: the pool makes room only once a connection is accepted.
SPARE_BACKLOGS = 3
RETRY_SECONDS = 1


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
    spare = min(OWN_FILES, files // 4) + SPARE_BACKLOGS * backlog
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


async def accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Out of files, uvloop's own server would turn everyone away and say nothing."""
    loop, warnings = asyncio.get_running_loop(), RateLimiter(Rate(1 / MINUTE, 1), SteadyClock())
    while True:
        try:
            client, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, client)
        except ConnectionError:
            continue
        except OSError as error:
            if not warnings.delay():
                full = error.errno in (errno.EMFILE, errno.ENFILE)
                reason = "out of open files" if full else error.strerror
                log.error("new connections have to wait", reason=reason)
            await asyncio.sleep(RETRY_SECONDS)
