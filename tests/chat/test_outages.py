"""Telegram cannot be reached, or cannot reach us."""

import asyncio

import pytest
from aiohttp import ClientSession

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.intake.webhook import CHECK_SECONDS, JUST_STARTED_SECONDS
from bot.chat.session import open_bot
from bot.chat.ui.page import Page
from bot.core.runtime.errors import FatalError, StorageError
from tests.rig.chat import ChatDriver
from tests.rig.driver import eventually
from tests.rig.process import free_port
from tests.rig.reading import is_to_move
from tests.rig.relay import Relay
from tests.storage.test_transactions import locked


@pytest.fixture
async def hooked(tmp_path):
    """A game by webhook, with a stretch of network in front of the bot."""
    port = free_port()
    chat = ChatDriver(tmp_path, webhook=True, public_url="https://example.org", web_port=port)
    async with Relay(port) as chat.way_in:
        chat.telegram.webhook_target = chat.way_in.url
        async with chat:
            await chat.deal(chat.ann, chat.bob)
            await chat.pace(telegram_pacing=False)
            yield chat


async def health(chat):
    async with ClientSession() as http, http.get(f"{chat.url}/healthz") as response:
        return response.status, (await response.json())["intake"]


async def pass_time(chat, seconds):
    """Unlike `wait`, this needs no update to get through."""
    chat.clock.advance(seconds)
    for _ in range(3):
        await chat.service.scheduler.tick()


async def start_without_telegram(chat, monkeypatch):
    await chat.stop()
    chat.telegram.faults.drop(times=None)
    monkeypatch.setattr("bot.chat.interface.FIRST_ANSWER_SECONDS", 0.05)
    async with asyncio.timeout(30):
        await chat.start()


async def test_guests_play_without_telegram_and_the_chat_joins_when_it_answers(duel, monkeypatch):
    await start_without_telegram(duel, monkeypatch)
    assert await health(duel) == (503, "stuck")
    eve, fay = await duel.site.guest("Eve"), await duel.site.guest("Fay")
    token, _ = await duel.site.deal([eve, fay])

    async def clock_runs():
        return any(seat.deadline for seat in (await duel.site.table(token)).seats)

    await eventually(clock_runs)
    await pass_time(duel, 61)
    assert (await duel.site.game(token)).moves
    assert await duel.moves() == []

    early = OutgoingMessage(Page(duel.app.chat._links.to_hands()))
    await duel.do(duel.app.chat.delivery.letters.write, duel.cat.id, early)
    duel.telegram.tap(duel.ann, duel.hand(duel.ann), "6♠️")
    duel.telegram.faults.clear()
    await duel.settle()
    assert is_to_move(duel.hand(duel.bob))
    links = [m.text for m in duel.private(duel.cat).messages if "t.me" in m.text]
    assert links == ["https://t.me/durak_sandbox_bot?start=hand"]
    assert "durak_sandbox_bot" in (await eve.call("profile/link"))["link"]
    assert await health(duel) == (200, "ok")


async def test_a_link_that_is_not_yet_on_disk_when_the_chat_joins_is_completed(chat, monkeypatch):
    await start_without_telegram(chat, monkeypatch)
    async with chat.store.transaction() as tx:
        early = OutgoingMessage(Page(chat.app.chat._links.to_hands()))
        await chat.app.chat.delivery.letters.write(tx, chat.cat.id, early)
        chat.telegram.faults.clear()
        await chat.until(lambda: chat.app.chat.username)
    await chat.until(lambda: chat.app.chat.started)
    await chat.settle()
    links = [m.text for m in chat.private(chat.cat).messages if "t.me" in m.text]
    assert links == ["https://t.me/durak_sandbox_bot?start=hand"]


async def test_the_chat_joins_although_the_write_before_it_fails(chat, monkeypatch):
    await start_without_telegram(chat, monkeypatch)
    await pass_time(chat, 0)
    async with locked(chat):
        with pytest.raises(StorageError):
            async with chat.store.transaction() as tx:
                await tx.access.write("DELETE FROM probe")
                chat.telegram.faults.clear()
                await chat.until(lambda: chat.app.chat.username)
    await chat.until(lambda: chat.app.chat.started or chat.serving.done())
    assert not chat.serving.done()
    assert await chat.say_in_private(chat.ann, "/help")


async def test_a_token_that_is_refused_late_still_stops_the_bot(chat, monkeypatch):
    await start_without_telegram(chat, monkeypatch)
    chat.telegram.token = "123456:revoked"
    with pytest.raises(FatalError, match="BOT_TOKEN"):
        await asyncio.wait_for(chat.serving, 30)


async def test_no_clock_runs_out_while_a_poll_hangs_on_a_dead_connection(duel, monkeypatch):
    monkeypatch.setattr("bot.chat.interface.HEARD_SECONDS", 0)
    duel.telegram.faults.drop(method="getWebhookInfo", times=None)
    await pass_time(duel, 600)
    assert await duel.moves() == []
    duel.telegram.faults.clear()
    await duel.say_in_private(duel.cat, "/help")
    await duel.wait(0)
    await duel.wait(59)
    assert await duel.moves() == []
    await duel.wait(1)
    assert await duel.moves()


@pytest.mark.slow
async def test_a_webhook_that_telegram_cannot_reach_is_noticed_and_costs_no_time(hooked):
    chat = hooked
    chat.way_in.cut()
    chat.telegram.say(chat.ann, chat.private(chat.ann), "/hand")
    await chat.telegram.until(lambda: chat.telegram.updates.webhook.last_error)
    await pass_time(chat, 600)
    assert await chat.moves() == []
    assert await health(chat) == (503, "stuck")

    # Telegram gives up on a tap after a while, which is no sign that it can reach us.
    chat.telegram.updates.pending.clear()
    await chat.step(CHECK_SECONDS)
    await pass_time(chat, 600)
    assert await chat.moves() == []

    chat.way_in.mend()
    await chat.say_in_private(chat.cat, "/help")
    await chat.wait(0)
    await chat.wait(59)
    assert await chat.moves() == []
    assert await health(chat) == (200, "ok")
    await chat.wait(1)
    await eventually(chat.moves)


@pytest.mark.slow
async def test_a_429_for_the_check_of_the_webhook_is_no_outage(hooked):
    hooked.telegram.faults.fail(429, retry_after=30, method="getWebhookInfo", times=None)
    await pass_time(hooked, 61)
    assert await hooked.moves()


@pytest.mark.slow
async def test_a_webhook_is_taken_back_from_a_second_instance_unless_it_is_new_itself(hooked):
    chat, updates = hooked, hooked.telegram.updates
    await chat.step(JUST_STARTED_SECONDS)
    async with open_bot(chat.bot_token, chat.api_url) as (second, _):
        await second.delete_webhook()
        await chat.step(CHECK_SECONDS)
        assert updates.webhook.url == "https://example.org/telegram"
        await chat.restart()
        await chat.step(0)
        await second.set_webhook("https://example.org/other")
        await chat.step(CHECK_SECONDS)
    with pytest.raises(FatalError, match="Another instance"):
        await asyncio.wait_for(chat.serving, 30)
    assert updates.webhook.url == "https://example.org/other"


async def test_a_second_instance_that_keeps_restarting_does_not_stop_the_first(chat, monkeypatch):
    monkeypatch.setattr("bot.chat.intake.polling.ESTABLISHED_SECONDS", 0)
    chat.telegram.faults.fail(409, method="getUpdates", times=4)
    await chat.say_in_private(chat.cat, "/help")
    async with open_bot(chat.bot_token, chat.api_url) as (second, _):
        await second.set_webhook("https://example.org/other")
    assert await chat.say(chat.ann, "/newgame") is not None
    assert not chat.serving.done()
