"""Watching the webhook. That Telegram cannot reach it shows only in `getWebhookInfo`."""

import math
from collections.abc import Awaitable, Callable

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter, TelegramUnauthorizedError
from aiogram.methods import GetWebhookInfo
from aiogram.types import WebhookInfo

from bot.chat.delivery.faults import CALL_ERRORS
from bot.chat.delivery.quick_retry import call_with_quick_retry
from bot.chat.intake.polling import SECOND_INSTANCE, WRONG_TOKEN
from bot.core.runtime.clock import MINUTE, Clock
from bot.core.runtime.errors import FatalError
from bot.core.runtime.scheduler import Scheduler

log = structlog.get_logger()

CHECK_SECONDS = 5
#: Deadlines wait for the answer.
ANSWER_SECONDS = 2
#: An older instance takes its updates back at its next check, and so within this time.
JUST_STARTED_SECONDS = 3 * CHECK_SECONDS


async def webhook_info(bot: Bot, timer: Clock) -> WebhookInfo:
    """Raises one of the `CALL_ERRORS`."""
    return await call_with_quick_retry(
        lambda: bot(GetWebhookInfo(), request_timeout=ANSWER_SECONDS), timer
    )


class WebhookWatch:
    def __init__(self, bot: Bot, scheduler: Scheduler, timer: Clock) -> None:
        self._bot = bot
        self._scheduler = scheduler
        self._timer = timer
        self._url: str | None = None
        self._posts = 0
        self._answers = True
        self._token_refused = self._replaced = False
        #: Telegram has said that it cannot reach us. An empty queue does not disprove that,
        #: since taps expire; only a post does.
        self._unreachable = False
        #: Telegram goes on reporting its last error long after it has recovered.
        self._past_error: object = None
        self._failing_since = math.inf

    def works(self) -> bool:
        return not self._unreachable and self._timer.now() - self._failing_since < MINUTE

    def posted(self) -> None:
        self._posts += 1
        if self._unreachable:
            log.info("Telegram reaches the webhook again")
        self._unreachable = False
        self._report(self._answers)

    async def run(self, url: str, register: Callable[[], Awaitable[object]]) -> None:
        """Ends only with a `FatalError`. `register` sets the webhook."""
        await register()
        self._url, started_at = url, self._timer.now()
        while True:
            await self.check()
            if self._token_refused:
                raise FatalError(WRONG_TOKEN)
            if self._replaced:
                if self._timer.now() - started_at < JUST_STARTED_SECONDS:
                    raise FatalError(SECOND_INSTANCE)
                log.error("another instance has replaced the webhook; setting it again")
                await register()
            await self._timer.wait(CHECK_SECONDS)

    async def check(self) -> None:
        if self._url is None:
            return
        posts = self._posts
        try:
            info = await webhook_info(self._bot, self._timer)
        except TelegramRetryAfter:
            # Telegram is there, and has said nothing new about the webhook.
            return
        except CALL_ERRORS as error:
            log.warning("Telegram does not answer", reason=type(error).__name__)
            self._token_refused = isinstance(error, TelegramUnauthorizedError)
            self._answers = False
            self._report(False)
            return
        self._answers, self._replaced = True, info.url != self._url
        # Posts that hang leave no error for a minute, so updates that wait are enough to pause.
        waiting = info.pending_update_count > 0 and posts == self._posts
        if info.last_error_date is None:
            self._unreachable = False
        elif not info.pending_update_count:
            self._past_error = info.last_error_date
        elif waiting and info.last_error_date != self._past_error and not self._unreachable:
            log.error("Telegram cannot reach the webhook", reason=info.last_error_message)
            self._unreachable = True
        self._report(not (waiting or self._unreachable or self._replaced))

    def _report(self, works: bool) -> None:
        self._failing_since = math.inf if works else min(self._failing_since, self._timer.now())
        self._scheduler.hearing(works, late=self._unreachable or not self._answers)
