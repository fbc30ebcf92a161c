"""Accepting connections. Out of files, uvloop's own server would silently turn everyone away."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import structlog

from bot.core.runtime.clock import MINUTE, SteadyClock
from bot.core.runtime.errors import FatalError
from bot.core.runtime.rate_limits import Rate, RateLimiter

log = structlog.get_logger()

RETRY_SECONDS = 1


async def listen(host: str, port: int, backlog: int) -> list[socket.socket]:
    """A socket for each address that the host has."""
    try:
        loop = asyncio.get_running_loop()
        server = await loop.create_server(asyncio.Protocol, host, port, start_serving=False)
        with closing(server):
            by_address = {one.getsockname(): one for one in server.sockets}
            listeners = [one.dup() for one in by_address.values()]
        for listener in listeners:
            listener.setblocking(False)
            listener.listen(backlog)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such host"
        raise FatalError(
            f"Cannot listen on {host}:{port} ({reason}). Change WEB_HOST or WEB_PORT."
        ) from None
    return listeners


async def accept(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol], backlog: int
) -> None:
    """Give each client a protocol, until cancelled. A busy loop takes a whole backlog at once."""
    loop, warnings = asyncio.get_running_loop(), RateLimiter(Rate(1 / MINUTE, 1), SteadyClock())
    while True:
        try:
            clients = [(await loop.sock_accept(listener))[0]]
        except ConnectionError:
            continue
        except OSError as error:
            if not warnings.delay():
                full = error.errno in (errno.EMFILE, errno.ENFILE)
                reason = "out of open files" if full else error.strerror
                log.error("new connections have to wait", reason=reason)
            await asyncio.sleep(RETRY_SECONDS)
            continue
        with suppress(OSError):
            while len(clients) < backlog:
                clients.append(listener.accept()[0])
        connecting = (loop.connect_accepted_socket(protocol, client) for client in clients)
        await asyncio.shield(asyncio.gather(*connecting, return_exceptions=True))
