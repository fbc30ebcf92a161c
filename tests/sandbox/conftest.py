"""A simulated Telegram on a clock that tests move, and the real aiogram client talking to it."""

from dataclasses import dataclass

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.sandbox import Telegram, serve_bot_api
from tests.rig.reuse import close_sessions_at_once


@dataclass
class Clock:
    time: float = 1_800_000_000.0

    def __call__(self):
        return self.time


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def telegram(clock):
    return Telegram(now=clock)


@pytest.fixture
async def base_url(telegram):
    async with serve_bot_api(telegram) as url:
        yield url


@pytest.fixture
async def bot(telegram, base_url):
    close_sessions_at_once()
    session = AiohttpSession(api=TelegramAPIServer.from_base(base_url))
    async with Bot(telegram.token, session, DefaultBotProperties(parse_mode="HTML")) as bot:
        yield bot


@pytest.fixture
def ann(telegram):
    """Has pressed Start."""
    user = telegram.add_user("Ann")
    telegram.say(user, telegram.private_chat(user), "/start")
    telegram.updates.pending.clear()
    return user


@pytest.fixture
def bob(telegram):
    """Has not pressed Start."""
    return telegram.add_user("Bob", language_code="ru")


@pytest.fixture
def group(telegram, ann, bob):
    group = telegram.add_group("Cards", ann, [bob])
    telegram.add_bot(group, ann)
    telegram.updates.pending.clear()
    return group


@pytest.fixture
def take(bot):
    """Fetches the waiting updates and confirms them."""

    async def take(**options):
        updates = await bot.get_updates(**options)
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    return take
