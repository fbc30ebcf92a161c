"""A stretch of network between a client and the site, which a test can stall or cut."""

import asyncio
import socket
from base64 import b64encode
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


class Proxy(Relay):
    """Speaks SOCKS5 and HTTP. Whatever address is asked for, it leads to its own port."""

    def __init__(self, port, login=""):
        super().__init__(port)
        self._login = login.encode()
        self.asked_for = set()
        self.refusals = 0

    async def _serve(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            greet = self._socks if await reader.readexactly(1) == b"\5" else self._http
            if not self._refusing and (address := await greet(reader, writer)):
                self.asked_for.add(address)
                await super()._serve(reader, writer)
                return
        self.refusals += 1
        writer.close()

    async def _socks(self, reader, writer):
        async def counted():
            return await reader.readexactly(ord(await reader.readexactly(1)))

        await counted()
        writer.write(b"\5\2" if self._login else b"\5\0")
        if self._login:
            await reader.readexactly(1)
            wrong = await counted() + b":" + await counted() != self._login
            writer.write(bytes([1, wrong]))
            if wrong:
                return None
        request = await reader.readexactly(10)
        writer.write(b"\5\0\0\1" + bytes(6))
        return f"{socket.inet_ntoa(request[4:8])}:{int.from_bytes(request[8:])}"

    async def _http(self, reader, writer):
        request = await reader.readuntil(b"\r\n\r\n")
        if self._login and b"Basic " + b64encode(self._login) + b"\r" not in request:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            return None
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return request.split()[1].decode()


async def _pump(reader, writer, flowing=None):
    with suppress(OSError):
        while data := await reader.read(65536):
            if flowing:
                await flowing.wait()
            if writer.is_closing():
                break
            writer.write(data)
            await writer.drain()
    writer.close()
