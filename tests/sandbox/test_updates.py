"""How updates reach the bot: long polling and the webhook."""

import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer


@pytest.fixture
def say(telegram, ann):
    return lambda text: telegram.say(ann, telegram.private_chat(ann), text)


@pytest.fixture
async def waiting_poll(telegram, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.updates.poller)
    return poll


def texts(updates):
    return [update.message.text for update in updates]


async def test_an_update_comes_again_until_it_is_confirmed(bot, say):
    first, _ = say("one"), say("two")
    assert texts(await bot.get_updates(limit=1)) == ["one"]
    assert texts(await bot.get_updates()) == ["one", "two"]
    assert texts(await bot.get_updates(offset=first.update_id + 1)) == ["two"]
    assert texts(await bot.get_updates()) == ["two"]


async def test_a_long_poll_ends_when_something_happens(say, waiting_poll):
    say("now")
    assert texts(await waiting_poll) == ["now"]


async def test_a_second_poller_ends_the_first(bot, waiting_poll):
    assert await bot.get_updates() == []
    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates"):
        await waiting_poll


async def test_a_confirmed_update_can_be_repeated(telegram, bot, take, say):
    first = say("one")
    await take()
    second = say("two")
    telegram.repeat_update(first.update_id)
    batch = await bot.get_updates(offset=first.update_id + 1)
    assert [update.update_id for update in batch] == [first.update_id, second.update_id]
    assert await bot.get_updates(offset=second.update_id + 1) == []


async def test_ids_can_start_again_below_the_offset(telegram, bot, say):
    telegram.push_raw({"update_id": 900, "something_new": {}})
    await bot.get_updates(offset=901)
    telegram.push_raw({"update_id": 7, "something_new": {}})
    say("later")
    assert [update.update_id for update in await bot.get_updates(offset=901)] == [7, 8]


async def test_taps_expire_long_before_messages(telegram, take, ann, say, clock):
    telegram.tap_data(ann, say("one"), "take")
    say("two")
    clock.time += 151
    assert texts(await take()) == ["one", "two"]


async def test_allowed_updates_are_kept_when_left_out(take, say):
    await take(allowed_updates=["callback_query"])
    await take()
    say("unheard")
    assert await take(allowed_updates=[]) == []
    say("heard")
    assert texts(await take()) == ["heard"]


async def test_a_webhook_shuts_out_polling(bot, waiting_poll):
    await bot.set_webhook("https://bot.example/hook")
    with pytest.raises(TelegramConflictError, match="terminated by setWebhook"):
        await waiting_poll
    with pytest.raises(TelegramConflictError, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert await bot.get_updates() == []


async def test_a_webhook_gets_each_update_until_it_takes_it(telegram, bot, say):
    posts = []

    async def hook(request):
        secret = request.headers["X-Telegram-Bot-Api-Secret-Token"]
        posts.append((secret, (await request.json())["message"]["text"]))
        return web.Response(status=500 if len(posts) == 1 else 200)

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with TestServer(app) as server:
        telegram.webhook_target = f"http://127.0.0.1:{server.port}"
        await bot.set_webhook("https://bot.example/hook", secret_token="s3")
        say("one")
        say("two")
        await telegram.until(lambda: not telegram.updates.pending)
    assert posts == [("s3", "one"), ("s3", "one"), ("s3", "two")]
    assert "500" in (await bot.get_webhook_info()).last_error_message


async def test_a_public_webhook_needs_https_and_is_never_posted_to(telegram, bot, say, monkeypatch):
    # Should the guard fail, this keeps the test from reaching out.
    monkeypatch.setattr("aiohttp.ClientSession._request", only_loopback())
    with pytest.raises(TelegramBadRequest, match="HTTPS URL must be provided"):
        await bot.set_webhook("http://bot.example/hook")
    await bot.set_webhook("https://bot.example/hook")
    say("one")
    assert "loopback" in await telegram.until(lambda: telegram.updates.webhook.last_error)
    assert (await bot.get_webhook_info()).pending_update_count == 1


def only_loopback():
    request = ClientSession._request

    def guarded(session, method, url, **options):
        assert str(url).startswith("http://127.0.0.1:")
        return request(session, method, url, **options)

    return guarded
