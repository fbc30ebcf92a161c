"""A stretch of network between a client and the site, which a test can stall or cut."""

import asyncio
import socket
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._port = port
        self._writers = set()
        self._tasks = set()
        self._refusing = False
        #: While it is clear, nothing reaches the client.
        self.flowing = asyncio.Event()
        self.flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        self.flowing.set()
        await asyncio.gather(*self._tasks)

    def cut(self):
        self._refusing = True
        for writer in self._writers:
            writer.transport.abort()

    def mend(self):
        self._refusing = False

    async def _serve(self, client_reader, client_writer):
        self._tasks.add(asyncio.current_task())
        ends = [client_writer]
        inner = socket.socket()
        inner.setblocking(False)
        # Small, so that a stall reaches the server after a few frames.
        inner.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
        with suppress(OSError):
            await asyncio.get_running_loop().sock_connect(inner, ("127.0.0.1", self._port))
            site_reader, site_writer = await asyncio.open_connection(sock=inner, limit=4096)
            ends.append(site_writer)
            self._writers.update(ends)
            if not self._refusing:
                await asyncio.gather(
                    _pump(client_reader, site_writer),
                    _pump(site_reader, client_writer, self.flowing),
                )
        for writer in ends:
            self._writers.discard(writer)
            writer.transport.abort()
        if len(ends) == 1:
            inner.close()


async def _pump(reader, writer, flowing=None):
    with suppress(OSError):
        while data := await reader.read(65536):
            if flowing:
                await flowing.wait()
            writer.write(data)
            await writer.drain()
    writer.close()
