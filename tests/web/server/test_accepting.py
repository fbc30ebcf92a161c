import asyncio
import socket
from contextlib import ExitStack

from bot.core.runtime.workers import Tasks
from bot.web.server.accepting import accept, listen


async def test_a_crowd_is_accepted_within_a_few_turns_of_the_loop():
    """On a busy server each turn is long."""
    transports, tasks, turns = [], Tasks(), 0

    class Noting(asyncio.Protocol):
        def connection_made(self, transport):
            transports.append(transport)

    [listener] = await listen("127.0.0.1", 0, 100)
    with listener, ExitStack() as clients:
        for _ in range(50):
            clients.enter_context(socket.create_connection(listener.getsockname()))
        tasks.spawn(accept(listener, Noting, 100))
        while len(transports) < 50:
            turns += 1
            await asyncio.sleep(0)
        await tasks.finish()
        for transport in transports:
            transport.close()
    assert turns < 25
