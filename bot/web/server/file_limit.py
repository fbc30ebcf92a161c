"""Each connection is an open file, so the process's limit on those bounds the site's own."""

import sys
from contextlib import suppress
from dataclasses import replace

from bot.web.server.options import SiteLimits

if sys.platform != "win32":
    import resource

FILES_WANTED = 32_768
#: For the database, the workers and the calls to Telegram.
OWN_FILES = 128
#: The rest are left for requests, so that a full house can still be served.
SOCKETS_SHARE = 0.8
#: Room for fewer is worth a warning.
PLAYERS_EXPECTED = 10_000
#: A whole backlog is accepted in one turn of the loop, and the pool has made room for those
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
