"""Writing to one socket. aiohttp would frame a message anew for each of hundreds of spectators."""

import asyncio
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

    def keeps_up(self) -> bool:
        transport = self._transport
        return not (
            transport is None or transport.is_closing() or transport.get_write_buffer_size()
        )

    def offer(self, text: bytes) -> bool:
        """Write without waiting, unless the client is behind or gone. Returns whether it did."""
        if self._transport is None or self._socket.closed or not self.keeps_up():
            return False
        self._transport.write(_framed(text))
        return True

    async def send(self, text: bytes) -> None:
        if not self.offer(text):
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
