"""The updates that wait for the bot, and waiting for a change without polling."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from bot.sandbox.model import Json

T = TypeVar("T")

TAP_LIFETIME = 150
UPDATE_LIFETIME = 24 * 3600
REPEATABLE = 10_000

_ONLY_IF_ASKED = ("chat_member", "message_reaction", "message_reaction_count")


class Signal:
    """Wakes everyone who waits. Unlike `asyncio.Event` it is tied to no event loop."""

    def __init__(self) -> None:
        self._waiters: set[asyncio.Future[None]] = set()

    def notify(self) -> None:
        waiters, self._waiters = self._waiters, set()
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def wait(self) -> None:
        waiter = asyncio.get_running_loop().create_future()
        self._waiters.add(waiter)
        try:
            await waiter
        finally:
            self._waiters.discard(waiter)

    async def until(self, predicate: Callable[[], T | None]) -> T:
        """The predicate's first truthy value; it is asked now and after each `notify`."""
        while not (value := predicate()):
            await self.wait()
        return value


@dataclass(slots=True)
class Pending:
    body: Json
    expires: float
    # An update with an old id would otherwise be confirmed before the bot had seen it.
    must_deliver: bool = False

    @property
    def id(self) -> int:
        return int(self.body["update_id"])


@dataclass
class Webhook:
    url: str
    secret: str = ""
    last_error: str = ""
    last_error_date: int = 0


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._offset = 0
        self._recent: OrderedDict[int, Json] = OrderedDict()
        self.pending: deque[Pending] = deque()
        self.last_id = 0
        self.allowed: list[str] = []
        self.webhook: Webhook | None = None
        self.poller: object | None = None
        self.signal = Signal()

    def push(self, kind: str, payload: Json) -> int | None:
        """Queue an update and give its id, unless the bot does not take this kind."""
        wanted = kind in self.allowed if self.allowed else kind not in _ONLY_IF_ASKED
        return self.push_raw({kind: payload}) if wanted else None

    def push_raw(self, update: Json) -> int:
        self.last_id = int(update.get("update_id", self.last_id + 1))
        body = {"update_id": self.last_id, **update}
        self._recent[self.last_id] = body
        if len(self._recent) > REPEATABLE:
            self._recent.popitem(last=False)
        self.pending.append(Pending(body, self._expiry(body), self.last_id < self._offset))
        self.signal.notify()
        return self.last_id

    def repeat(self, update_id: int) -> None:
        body = self._recent[update_id]
        entry = Pending(body, self._expiry(body), must_deliver=True)
        # Ids within a batch ascend, so that a bot may confirm by the last one.
        older = (n for n, other in enumerate(self.pending) if other.id > update_id)
        self.pending.insert(next(older, len(self.pending)), entry)
        self.signal.notify()

    def confirm(self, offset: int) -> bool:
        """Forget what is before `offset`, and say whether there was any.

        A negative offset keeps only that many of the newest updates.
        """
        before = len(self.pending)
        if offset < 0:
            while len(self.pending) > -offset:
                self.pending.popleft()
        elif offset > 0:
            self._offset = offset
            unseen = []
            while self.pending and self.pending[0].id < offset:
                entry = self.pending.popleft()
                if entry.must_deliver:
                    unseen.append(entry)
            self.pending.extendleft(reversed(unseen))
        return len(self.pending) < before

    def peek(self, limit: int) -> list[Pending]:
        """The oldest updates that have not expired. They stay until they are confirmed."""
        batch: list[Pending] = []
        now = self._now()
        while self.pending and len(batch) < limit:
            entry = self.pending.popleft()
            if now < entry.expires:
                entry.must_deliver = False
                batch.append(entry)
        self.pending.extendleft(reversed(batch))
        return batch

    def _expiry(self, body: Json) -> float:
        return self._now() + (TAP_LIFETIME if "callback_query" in body else UPDATE_LIFETIME)
