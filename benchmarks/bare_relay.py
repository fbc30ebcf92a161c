"""The baseline for the web: an aiohttp relay that commits one row for each message."""

import asyncio
import os
from collections import defaultdict

import aiosqlite
from aiohttp import web


async def main() -> None:
    rooms: dict[str, list[web.WebSocketResponse]] = defaultdict(list)
    one_writer = asyncio.Lock()

    async def relay(request: web.Request) -> web.WebSocketResponse:
        socket, room = web.WebSocketResponse(), rooms[request.query["room"]]
        await socket.prepare(request)
        room.append(socket)
        async for message in socket:
            async with one_writer:
                await database.execute("INSERT INTO moves VALUES (?)", (message.data,))
                await database.commit()
            for member in room:
                await member.send_str(message.data)
        return socket

    app = web.Application()
    app.router.add_get("/api/socket", relay)
    async with aiosqlite.connect("bare.db") as database:
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (body)"
        )
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", int(os.environ["WEB_PORT"])).start()
        print("listening", flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
