"""Taps and inline queries: questions that the bot answers once, and soon."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bot.sandbox.errors import bad_request
from bot.sandbox.model import Answer, Content, Keyboard, Message, User

# Telegram does not document its deadline.
ANSWER_SECONDS = 15.0
#: A wait for the bot is this long only when it fails, so it can allow for a busy machine.
PATIENCE = 60.0
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"

Until = Callable[[Callable[[], Any], float], Awaitable[Any]]


@dataclass(eq=False)
class Query:
    id: str
    user: User
    time: float
    _until: Until = field(repr=False)
    update_id: int | None = field(default=None, init=False)


@dataclass(eq=False)
class Tap(Query):
    message: Message
    data: str
    answered: Answer | None = None

    async def answer(self, timeout: float = PATIENCE) -> Answer:  # noqa: ASYNC109
        """Wait for the bot's answer."""
        answer: Answer = await self._until(lambda: self.answered, timeout)
        return answer


@dataclass(frozen=True)
class InlineResult:
    id: str
    title: str
    content: Content
    keyboard: Keyboard


@dataclass(eq=False)
class InlineQuery(Query):
    query: str
    answered: list[InlineResult] | None = None

    async def results(self, timeout: float = PATIENCE) -> list[InlineResult]:  # noqa: ASYNC109
        """Wait for the bot's results."""
        await self._until(lambda: self.answered is not None, timeout)
        return self.answered or []


Q = TypeVar("Q", bound=Query)


class OpenQueries(Generic[Q]):
    """The queries that can still be answered."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.seconds = ANSWER_SECONDS
        self._now = now
        self._open: OrderedDict[str, Q] = OrderedDict()

    def add(self, query: Q) -> None:
        self._expire()
        self._open[query.id] = query

    def find(self, query_id: str) -> Q:
        self._expire()
        if query_id not in self._open:
            raise bad_request(TOO_OLD)
        return self._open[query_id]

    def close(self, query: Q) -> None:
        del self._open[query.id]

    def _expire(self) -> None:
        while self._open and next(iter(self._open.values())).time + self.seconds < self._now():
            self._open.popitem(last=False)
