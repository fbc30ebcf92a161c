"""The Telegram interface, put together."""

import asyncio
import hashlib
import hmac
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import TypeVar

import structlog
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramUnauthorizedError
from aiogram.methods import DeleteWebhook, GetMe, SetWebhook, TelegramMethod

from bot.chat.delivery.chat_queues import CALL_SECONDS
from bot.chat.delivery.faults import CALL_ERRORS, pause_after
from bot.chat.delivery.service import Delivery
from bot.chat.dispatcher import make_dispatcher, subscribe_all
from bot.chat.intake.double_taps import DoubleTaps
from bot.chat.intake.inbox import Inbox
from bot.chat.intake.origin import KINDS
from bot.chat.intake.polling import WRONG_TOKEN, Polling
from bot.chat.intake.runner import UpdateRunner, ask_role
from bot.chat.menus.command_menus import profile_calls
from bot.chat.session import open_bot
from bot.chat.ui.context import ADMIN_ROLES, ChatServices
from bot.chat.ui.links import Links
from bot.core.runtime.clock import MINUTE, Clock, SteadyClock
from bot.core.runtime.errors import FatalError, RefusedError
from bot.core.runtime.rate_limits import Rate, RateLimiter
from bot.core.runtime.workers import Tasks
from bot.core.service import Service
from bot.core.tournaments.service import Tournaments
from bot.settings import Settings

log = structlog.get_logger()

T = TypeVar("T")

STUCK_SECONDS = MINUTE
#: At a stop, first for the updates already taken and then for their screens.
FINISHING_SECONDS = 2

#: A person may run this many seconds ahead of the rate of taps.
BURST_SECONDS = 4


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


class ChatInterface:
    def __init__(
        self,
        service: Service,
        tournaments: Tournaments,
        settings: Settings,
        bot: Bot,
        session: AiohttpSession,
        username: str,
        timer: Clock,
    ) -> None:
        self.username = username
        self.webhook_secret = hmac.new(bot.token.encode(), b"webhook", hashlib.sha256).hexdigest()
        links = Links(username, settings.public_url)
        self.delivery = Delivery(service, bot, links, timer, pacing=settings.telegram_pacing)
        self._bot = bot
        self._timer = timer
        self._background = Tasks()
        parts = ChatServices(
            service,
            tournaments,
            self.delivery,
            links,
            timer,
            self._background,
            operators=settings.operator_ids,
        )
        subscribe_all(parts)
        runner = UpdateRunner(bot, make_dispatcher(), parts)
        taps = settings.taps_per_second
        floods = RateLimiter(Rate(taps, taps * BURST_SECONDS), timer)
        doubles = DoubleTaps(timer, settings.double_tap_window)
        self.delivery.reach.attention.on_scrolled.append(doubles.scrolled)
        self.inbox = Inbox(service, runner.handle, self.delivery.toasts, floods, timer, doubles)
        hearing = service.scheduler.hearing
        self._polling = Polling(session, bot.token, self.inbox.take, hearing, timer)
        self._polls = not settings.webhook

    @property
    def idle(self) -> bool:
        """Whether every update that has been taken is handled and answered."""
        sent = self.delivery.lanes.idle and self.delivery.toasts.idle
        return sent and not self.inbox.backlog and not self._background

    def intake_works(self) -> bool:
        silent = self._polling.silent_for() if self._polls else 0
        return max(silent, self.inbox.stuck_for()) < STUCK_SECONDS

    def delivery_works(self) -> bool:
        return self.delivery.lanes.stuck_for() < STUCK_SECONDS

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        """It waits for Telegram, so never call it inside a transaction."""
        role = await ask_role(self._bot, self._timer, chat_id, user_id)
        if role is None:
            raise RefusedError("role-unknown")
        return role in ADMIN_ROLES

    async def start(self) -> None:
        """Take up what the last run left. New updates may come only after this."""
        await self.delivery.start()
        await self.inbox.resume()
        for call in profile_calls():
            self.delivery.toasts.call(call)

    async def poll(self) -> None:
        """Ends only with a `FatalError`."""
        await call_until_answered(self._bot, DeleteWebhook(), self._timer)
        await self._polling.run()

    async def await_posts(self, url: str) -> None:
        """Have Telegram post updates to this address. Ends only with a `FatalError`."""
        call = SetWebhook(url=url, secret_token=self.webhook_secret, allowed_updates=list(KINDS))
        await call_until_answered(self._bot, call, self._timer)
        await asyncio.Event().wait()

    async def stop_intake(self) -> None:
        await self.inbox.stop(FINISHING_SECONDS)
        await self._background.finish()

    async def stop_delivery(self) -> None:
        await self.delivery.stop(FINISHING_SECONDS)


@asynccontextmanager
async def connect_chat(
    service: Service,
    tournaments: Tournaments,
    settings: Settings,
    token: str,
    timer: Clock | None = None,
) -> AsyncIterator[ChatInterface]:
    """Waits for as long as Telegram cannot be reached. Raises `FatalError` for a wrong token."""
    timer = timer or SteadyClock()
    api_url, test = settings.telegram_api_url, settings.telegram_test
    async with open_bot(token, api_url, proxy=settings.proxy, test=test) as (bot, session):
        # aiogram's command filter would otherwise ask for this inside a transaction.
        me = bot._me = await call_until_answered(bot, GetMe(), timer)
        yield ChatInterface(service, tournaments, settings, bot, session, me.username or "", timer)
