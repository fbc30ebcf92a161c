"""Reaching the Bot API at the start."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import TypeVar

import structlog
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramUnauthorizedError
from aiogram.methods import TelegramMethod

from bot.chat.delivery.chat_queues import CALL_SECONDS
from bot.chat.delivery.faults import CALL_ERRORS, pause_after
from bot.chat.intake.polling import WRONG_TOKEN
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import FatalError

log = structlog.get_logger()

T = TypeVar("T")

#: Calls that hang must leave enough connections for the other chats.
CONNECTIONS = 300


@asynccontextmanager
async def open_bot(token: str, api_url: str | None) -> AsyncIterator[tuple[Bot, AiohttpSession]]:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    session = AiohttpSession(api=api, limit=CONNECTIONS)
    defaults = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
    try:
        yield Bot(token, session, defaults), session
    finally:
        await session.close()


async def call_until_answered(bot: Bot, method: TelegramMethod[T], timer: Clock) -> T:
    """Call until Telegram answers. Raises `FatalError` if its answer is a no."""
    name = method.__api_method__
    for failures in count():
        try:
            return await bot(method, request_timeout=CALL_SECONDS)
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise FatalError(WRONG_TOKEN) from None
        except TelegramBadRequest as error:
            raise FatalError(f"Telegram refuses {name}: {error.message}") from None
        except CALL_ERRORS as error:
            log.warning("Telegram does not answer", method=name, reason=type(error).__name__)
            await timer.wait(pause_after(error, failures))
    raise AssertionError("the count is endless")
