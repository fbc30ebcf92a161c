"""The Telegram interface, put together."""

import asyncio
import hashlib
import hmac
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count
from typing import TypeVar

import structlog
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import DeleteWebhook, GetMe, SetWebhook, TelegramMethod
from aiogram.types import User

from bot.chat.delivery.faults import CALL_ERRORS, pause_after
from bot.chat.delivery.jobs import CALL_SECONDS
from bot.chat.delivery.service import Delivery
from bot.chat.dispatcher import make_dispatcher, subscribe_all
from bot.chat.intake.double_taps import DoubleTaps
from bot.chat.intake.inbox import Inbox
from bot.chat.intake.origin import KINDS
from bot.chat.intake.polling import LONGEST_PAUSE, WRONG_TOKEN, Polling
from bot.chat.intake.runner import UpdateRunner, ask_role
from bot.chat.intake.webhook import WebhookWatch, webhook_info
from bot.chat.menus.command_menus import profile_calls
from bot.chat.session import open_bot
from bot.chat.ui.links import Links
from bot.chat.ui.services import ChatServices
from bot.chat.ui.update_source import ADMIN_ROLES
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
#: How long the web table waits for Telegram at the start.
FIRST_ANSWER_SECONDS = 3
#: A poll that was answered this recently shows that Telegram can be heard.
HEARD_SECONDS = 2
#: At a stop, first for the updates already taken and then for their screens.
FINISHING_SECONDS = 2

#: A person may run this many seconds ahead of the rate of taps.
BURST_SECONDS = 4


async def call_until_answered(
    bot: Bot, method: TelegramMethod[T], timer: Clock, on_failure: Callable[[], None] | None = None
) -> T:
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
            if on_failure is not None:
                on_failure()
            pause = pause_after(error, failures)
            asked = isinstance(error, TelegramRetryAfter)
            await timer.wait(pause if asked else min(pause, LONGEST_PAUSE))
    raise AssertionError("the count is endless")


class ChatInterface:
    """With an empty `username` it sends nothing and takes nothing until Telegram has answered."""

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
        links = self._links = Links(username, settings.public_url)
        self.delivery = Delivery(
            service,
            bot,
            links,
            timer,
            pacing=settings.telegram_pacing,
            rate=settings.telegram_rate,
            ephemeral=settings.ephemeral_messages,
        )
        self.delivery.lanes.hold()
        self.started = False
        self._store = service.store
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
        self.inbox.on_heard.append(self.delivery.reach.talk.heard)
        hearing = self._hearing = service.scheduler.hearing
        self._polling = Polling(session, bot.token, self.inbox.take, hearing, timer)
        self._webhook = WebhookWatch(bot, service.scheduler, timer)
        self._polls = not settings.webhook
        service.scheduler.check_hearing = self._check_poll if self._polls else self._webhook.check

    @property
    def idle(self) -> bool:
        """Whether every update that has been taken is handled and answered."""
        busy = self.inbox.backlog or self._background
        return self.started and self.delivery.idle and not busy

    def intake_works(self) -> bool:
        hears = self._polling.silent_for() < STUCK_SECONDS if self._polls else self._webhook.works()
        return self.started and hears and self.inbox.stuck_for() < STUCK_SECONDS

    def delivery_works(self) -> bool:
        return self.started and self.delivery.lanes.stuck_for() < STUCK_SECONDS

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        """It waits for Telegram, so never call it inside a transaction."""
        role = await ask_role(self._bot, self._timer, chat_id, user_id)
        if role is None:
            raise RefusedError("role-unknown")
        return role in ADMIN_ROLES

    def identify(self, me: User) -> None:
        """Take note of Telegram's answer to `getMe`."""
        # aiogram's command filter would otherwise ask for this inside a transaction.
        self._bot._me = me
        self.username = self._links.username = me.username or ""
        self._links.groups = bool(me.can_join_groups)
        self._links.inline_mode = bool(me.supports_inline_queries)
        self._links.main_app = bool(me.has_main_web_app)

    async def start(self) -> None:
        """Take up what the last run left. New updates may come only after this."""
        if not self.username:
            self._hearing(False)
            return
        # The web table may be in use already. What it wrote before the bot's name was known has to
        # be on disk to get its links completed, and what it commits must be queued only once.
        async with self._store.transaction():
            pass
        async with self._store.transaction():
            await self.delivery.start()
        await self.inbox.resume()
        self.started = True
        ephemeral = self.delivery.ephemeral.available
        for call in profile_calls(groups=self._links.groups, ephemeral=ephemeral):
            self.delivery.toasts.call(call)

    async def poll(self) -> None:
        """Ends only with a `FatalError`."""
        await self._join()
        await self._call(DeleteWebhook())
        self._hearing(True)
        await self._polling.run(partial(self._call, DeleteWebhook()))

    async def await_posts(self, url: str) -> None:
        """Have Telegram post updates to this address. Ends only with a `FatalError`."""
        call = SetWebhook(url=url, secret_token=self.webhook_secret, allowed_updates=list(KINDS))
        await self._join()
        await self._webhook.run(url, partial(self._call, call))

    async def take_posted(self, updates: Iterable[object]) -> None:
        await self.inbox.take(updates)
        self._webhook.posted()

    async def stop_intake(self) -> None:
        await self.inbox.stop(FINISHING_SECONDS)
        await self._background.finish()

    async def stop_delivery(self) -> None:
        await self.delivery.stop(FINISHING_SECONDS)

    async def _join(self) -> None:
        if not self.started:
            self.identify(await self._call(GetMe()))
            await self.start()
            log.info("Telegram answers", bot=self.username)

    async def _call(self, method: TelegramMethod[T]) -> T:
        return await call_until_answered(
            self._bot, method, self._timer, partial(self._hearing, False)
        )

    async def _check_poll(self) -> None:
        """A poll on a dead connection looks like one that waits for updates."""
        if self._polling.quiet_for() > HEARD_SECONDS:
            try:
                await webhook_info(self._bot, self._timer)
            except CALL_ERRORS as error:
                if not isinstance(error, TelegramRetryAfter | TelegramNotFound):
                    self._hearing(False, late=True)


@asynccontextmanager
async def connect_chat(
    service: Service,
    tournaments: Tournaments,
    settings: Settings,
    token: str,
    timer: Clock | None = None,
) -> AsyncIterator[ChatInterface]:
    """Waits only briefly for Telegram. Raises `FatalError` for a wrong token."""
    timer = timer or SteadyClock()
    api_url, test = settings.telegram_api_url, settings.telegram_test
    async with open_bot(token, api_url, proxy=settings.proxy, test=test) as (bot, session):
        chat = ChatInterface(service, tournaments, settings, bot, session, "", timer)
        with suppress(TimeoutError):
            async with asyncio.timeout(FIRST_ANSWER_SECONDS):
                chat.identify(await call_until_answered(bot, GetMe(), timer))
        yield chat
