"""Answers that are worth nothing later, and so are neither stored nor waited for."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import structlog
from aiogram import Bot
from aiogram.methods import AnswerCallbackQuery, SendMessage, TelegramMethod
from cachetools import TTLCache

from bot.chat.delivery.faults import CALL_ERRORS
from bot.chat.delivery.jobs import call_directly
from bot.chat.delivery.quick_retry import LONGEST_WAIT, call_with_quick_retry
from bot.core.runtime.clock import Clock
from bot.core.runtime.workers import Tasks

log = structlog.get_logger()

TOAST_LENGTH = 200
#: A toast vanishes before a longer text has been read, so that one gets an OK button.
ALERT_FROM = 80
MOST_UNDER_WAY = 2000
APOLOGY_GAP = 10


class Toasts:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._clock = clock
        self._tasks = Tasks()
        self._apologised: TTLCache[int, bool] = TTLCache(10_000, APOLOGY_GAP, clock.now)

    @property
    def idle(self) -> bool:
        return not self._tasks

    def answer(
        self, query_id: str, text: str | None = None, url: str | None = None, *, alert: bool = False
    ) -> None:
        fields = {
            "callback_query_id": query_id,
            "text": text[:TOAST_LENGTH] if text else None,
            "show_alert": alert or len(text or "") >= ALERT_FROM or None,
            "url": url,
        }
        self._spawn(partial(call_directly, self._bot, AnswerCallbackQuery, fields, LONGEST_WAIT))

    def apologise(self, chat_id: int, topic: int | None, text: str) -> None:
        """Answer a command while the outbox cannot be written."""
        if chat_id not in self._apologised:
            self._apologised[chat_id] = True
            # A group may have asked for silence, which cannot be read just now.
            quiet = chat_id < 0
            self.call(
                SendMessage(
                    chat_id=chat_id, message_thread_id=topic, text=text, disable_notification=quiet
                )
            )

    def call(self, method: TelegramMethod[Any]) -> None:
        self._spawn(partial(self._bot, method, request_timeout=LONGEST_WAIT))

    async def stop(self, seconds: float) -> None:
        await self._tasks.finish(seconds)

    def _spawn(self, call: Callable[[], Awaitable[object]]) -> None:
        if len(self._tasks) < MOST_UNDER_WAY:
            self._tasks.spawn(self._try(call))

    async def _try(self, call: Callable[[], Awaitable[object]]) -> None:
        try:
            await call_with_quick_retry(call, self._clock)
        except CALL_ERRORS as error:
            log.debug("answer dropped", reason=str(error))
