import asyncio

from bot.core.runtime.clock import DAY


async def test_reading_watching_signing_in_and_health_wait_behind_no_queue_of_moves(
    chat, chat_site
):
    async def slow_move():
        async with chat.store.transaction():
            await asyncio.sleep(0.01)

    ann = await chat_site.guest("Ann")
    lobby = (await ann.call("tables/open", setup={}))["table"]
    # Long enough for the session to need renewing, which is a write.
    chat.clock.advance(DAY / 12)
    queued = [asyncio.create_task(slow_move()) for _ in range(20_000)]
    try:
        assert (await ann.watch(lobby)).table["token"] == lobby
        assert (await ann.call("tables/list"))["page"] == 0
        assert (await chat_site.guest(token=ann.token)).token == ann.token
        assert (await chat_site.guest()).welcome["me"]["guest"]
        async with chat_site.http.get(f"{chat.url}/healthz") as response:
            assert (await response.json())["database"] == "ok"
        assert not queued[-1].done()
    finally:
        for task in queued:
            task.cancel()
        await asyncio.wait(queued)
