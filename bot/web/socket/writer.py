"""Writing to one socket. aiohttp would frame a message anew for each of hundreds of spectators."""

import asyncio
from contextlib import suppress
from functools import lru_cache

from aiohttp import WSMsgType, web
from websockets.frames import Frame, Opcode


@lru_cache(maxsize=1)
def _framed(text: bytes) -> bytes:
    return Frame(Opcode.TEXT, text).serialize(mask=False)


class SocketWriter:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse, seconds: float) -> None:
        """A client that takes nothing for `seconds` is cut off."""
        self._request, self._transport = request, request.transport
        self._socket = socket
        self._seconds = seconds
        self._loop = asyncio.get_running_loop()
        self._queued = b""
        self._draining: asyncio.Task[None] | None = None

    def keeps_up(self) -> bool:
        transport = self._transport
        return not (
            transport is None or transport.is_closing() or transport.get_write_buffer_size()
        )

    def offer(self, text: bytes) -> bool:
        """Write it at the loop's next turn, unless the client is behind or gone.

        System calls cost less one after another than between the making of frames.
        """
        if not self.keeps_up():
            return False
        if not self._queued:
            self._loop.call_soon(self.flush)
        self._queued += _framed(text)
        return True

    def flush(self) -> None:
        queued, self._queued, transport = self._queued, b"", self._transport
        if queued and transport and not (self._socket.closed or transport.is_closing()):
            transport.write(queued)
            if transport.get_write_buffer_size():
                self._draining = asyncio.create_task(self._drain_quietly())

    async def send(self, text: bytes) -> None:
        """Write it now, and wait until the client takes it."""
        self.flush()
        await self._socket.send_frame(text, WSMsgType.TEXT)
        await self.drain()

    async def drain(self) -> None:
        """Raises `ConnectionError` unless the client takes what has been written."""
        if self.keeps_up():
            return
        try:
            async with asyncio.timeout(self._seconds):
                await self._request.writer.drain()
        except TimeoutError:
            if self._transport:
                self._transport.abort()
            raise ConnectionResetError from None

    async def _drain_quietly(self) -> None:
        with suppress(ConnectionError):
            await self.drain()
