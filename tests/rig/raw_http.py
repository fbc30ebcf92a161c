"""Connections that send whatever bytes a test likes, which an HTTP client would not."""

import asyncio

from yarl import URL

from tests.rig.driver import PATIENCE


class RawClient:
    def __init__(self, reader, writer):
        self._reader = reader
        self.writer = writer

    async def send(self, data):
        self.writer.write(data)
        await self.writer.drain()

    async def status(self):
        """That of the next answer, or None if the server ends the connection instead."""
        try:
            async with asyncio.timeout(PATIENCE):
                return int((await self._reader.readuntil(b"\r\n\r\n")).split()[1])
        except (asyncio.IncompleteReadError, ConnectionError):
            return None


class RawClients:
    def __init__(self, url):
        self._url = URL(url)
        self._clients = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for client in self._clients:
            client.writer.close()
        closing = (client.writer.wait_closed() for client in self._clients)
        await asyncio.gather(*closing, return_exceptions=True)

    async def open(self, data=b""):
        client = RawClient(*await asyncio.open_connection(self._url.host, self._url.port))
        self._clients.append(client)
        client.writer.write(data)
        return client
