"""A job, the queue of one chat in which it waits, and the calls to Telegram that it makes."""

import asyncio
import json
import math
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any, TypeVar, cast

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import ClientDecodeError, TelegramNetworkError
from aiogram.methods import TelegramMethod
from aiohttp import ClientError, ClientTimeout
from pydantic_core import to_json

from bot.chat.delivery.faults import CALL_ERRORS, DeliveryFault, fault_of
from bot.chat.delivery.pacing import Priority, Urgency

MethodType = type[TelegramMethod[Any]]
_JSON = {"Content-Type": "application/json"}

T = TypeVar("T")

CALL_SECONDS = 15


async def call_directly(bot: Bot, kind: MethodType, fields: dict[str, Any], seconds: float) -> Any:
    """For the calls that every move makes: aiogram's models cost more than the rest of a move.

    Returns plain JSON, and raises aiogram's errors. Fields that are None are left out.
    """
    session = cast(AiohttpSession, bot.session)
    client = await session.create_session()
    url = session.api.api_url(bot.token, kind.__api_method__)
    given = to_json({name: value for name, value in fields.items() if value is not None})
    request = client.post(url, data=given, headers=_JSON, timeout=ClientTimeout(seconds))
    try:
        async with request as response:
            body = await response.read()
    except (ClientError, TimeoutError) as error:
        raise TelegramNetworkError(kind.model_construct(), type(error).__name__) from None
    if response.status != HTTPStatus.OK:
        text = body.decode(errors="replace")
        session.check_response(bot, kind.model_construct(), response.status, text)
    try:
        return json.loads(body)["result"]
    except (ValueError, KeyError, TypeError) as error:
        raise ClientDecodeError("The answer has no result", error, None) from None


@dataclass(slots=True)
class Job:
    """`run` makes one call at most. If it raises, it is run again after a pause."""

    run: Callable[["ChatQueue"], Awaitable[object]]
    priority: Priority
    #: Deleting spends nothing of a chat's budget.
    paced: bool = True
    failures: int = 0
    not_before: float = -math.inf
    #: It spends the group's budget only once a 429 has shown that it has to.
    ephemeral: bool = False


@dataclass
class ChatQueue:
    chat_id: int
    bot: Bot
    outcomes: Counter[str]
    #: Oldest first.
    jobs: dict[Hashable, Job] = field(default_factory=dict)
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    #: Whether the running job has called Telegram.
    called: bool = False
    #: Whether the chat has let us in since the running job began.
    welcomed: bool = False
    #: Calls in a row that met a 5xx or a network fault.
    misses: int = 0

    async def call(self, method: TelegramMethod[T]) -> T:
        return await self._count(self.bot(method, request_timeout=CALL_SECONDS))

    async def call_directly(self, kind: MethodType, **fields: object) -> Any:
        fields["chat_id"] = self.chat_id
        return await self._count(call_directly(self.bot, kind, fields, CALL_SECONDS))

    async def _count(self, call: Awaitable[T]) -> T:
        self.called = True
        try:
            answer = await call
        except CALL_ERRORS as error:
            self.outcomes[fault := fault_of(error)] += 1
            self.misses += fault is DeliveryFault.PASSING
            raise
        self.misses = 0
        self.outcomes["ok"] += 1
        return answer

    def urgency(self) -> Urgency:
        return min(job.priority for job in self.jobs.values()), self.chat_id < 0
