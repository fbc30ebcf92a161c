"""Running each chat's updates in order, and storing those that have to wait."""

import asyncio
import json
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

import structlog

from bot.chat.delivery.toasts import Toasts
from bot.chat.intake.double_taps import DoubleTaps
from bot.chat.intake.origin import (
    Origin,
    is_group_talk,
    origin_of,
    update_id_of,
    without_the_screen,
)
from bot.chat.ui.words import explain
from bot.core.chat_state import InboxEntry
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError, StorageError
from bot.core.runtime.rate_limits import RateLimiter
from bot.core.runtime.workers import Tasks
from bot.core.service import Service
from bot.i18n import language_for, texts

log = structlog.get_logger()

#: Of one person's requests in private; later ones are refused.
MOST_WAITING = 100
RETRY_SECONDS = 1


class IncomingUpdate(NamedTuple):
    id: int
    update: object
    origin: Origin


#: Gives an update its effect and marks it done, in one commit. Raises only `StorageError`.
Handle = Callable[[IncomingUpdate], Awaitable[str]]


class Inbox:
    def __init__(
        self,
        service: Service,
        handle: Handle,
        toasts: Toasts,
        floods: RateLimiter,
        timer: Clock,
        double_taps: DoubleTaps | None = None,
    ) -> None:
        #: Updates so far, by what became of them.
        self.outcomes: Counter[str] = Counter()
        #: Told of every update, also of the talk that is then passed over.
        self.on_heard: list[Callable[[Origin], None]] = []
        self._store = service.store
        self._clock = service.clock
        self._handle = handle
        self._toasts = toasts
        self._floods = floods
        self._double_taps = double_taps or DoubleTaps(timer, 0)
        self._timer = timer
        self._queues: dict[int, deque[IncomingUpdate]] = {}
        self._tasks = Tasks()
        self._progress_at = timer.now()
        #: Refused, but not yet marked done. They must not take effect if they come again.
        self._refused: set[int] = set()
        #: Queued, and in memory only.
        self._unstored: dict[int, IncomingUpdate] = {}
        #: An update with a higher id is new, and the database need not be asked.
        self._highest_id = 0
        self._admitting = asyncio.Lock()

    @property
    def backlog(self) -> int:
        return sum(map(len, self._queues.values()))

    def stuck_for(self) -> float:
        """For how long updates have waited without one getting done."""
        return self._timer.now() - self._progress_at if self._queues else 0

    async def resume(self) -> None:
        self._highest_id = await self._store.read.inbox.highest_id()
        for stored in await self._store.read.inbox.pending():
            update = json.loads(stored.body)
            self._queue(IncomingUpdate(stored.id, update, origin_of(update)))

    async def take(self, updates: Iterable[object]) -> None:
        """Once this returns, each update is done or stored, and may be confirmed to Telegram."""
        arrivals: dict[int, IncomingUpdate] = {}
        for update in updates:
            origin = origin_of(update)
            for listener in self.on_heard:
                listener(origin)
            if (update_id := update_id_of(update)) is None:
                log.warning("update without an id passed over")
            elif not is_group_talk(update, origin):
                arrivals[update_id] = IncomingUpdate(update_id, without_the_screen(update), origin)
        async with self._admitting:
            await self._admit(arrivals)
        # The handlers go first: most updates are then done, and need no commit to store them.
        await asyncio.sleep(0)
        await self._store_unfinished()

    async def stop(self, seconds: float) -> None:
        """What is not done by then stays stored, for the next start."""
        await self._tasks.finish(seconds)

    async def _admit(self, updates: dict[int, IncomingUpdate]) -> None:
        fresh = [n for n in updates if n not in self._unstored and n not in self._refused]
        failure = None
        try:
            if any(update_id <= self._highest_id for update_id in fresh):
                fresh = await self._store.read.inbox.unknown(fresh)
        except StorageError as error:
            failure = error
        self.outcomes["repeated"] += len(updates) - len(fresh)
        self._highest_id = max([self._highest_id, *fresh])
        for incoming in (updates[update_id] for update_id in fresh):
            # A change in a chat cannot be asked for again, so it waits in memory.
            if failure and incoming.origin.is_request:
                self._refuse(incoming, failure)
            elif first := self._double_taps.first_of(incoming.origin):
                self._drop_second_tap(incoming, first)
            elif self._is_flood(incoming.origin):
                self._refuse(incoming, RefusedError("too-fast"))
            else:
                self._unstored[incoming.id] = incoming
                self._queue(incoming)

    async def _store_unfinished(self) -> None:
        """Returns only when no request is left in memory alone: each is stored, done or refused."""
        while self._unstored:
            try:
                async with self._store.transaction() as tx:
                    left = [InboxEntry(n, json.dumps(a.update)) for n, a in self._unstored.items()]
                    await tx.inbox.add(left, self._clock.now())
            except StorageError as error:
                self._refuse_waiting(error)
                if not any(one.origin.is_request for one in self._unstored.values()):
                    return
                await self._timer.wait(RETRY_SECONDS)
            else:
                for stored in left:
                    self._unstored.pop(stored.id, None)
                return

    def _refuse_waiting(self, error: StorageError) -> None:
        """The first of a queue is being handled, and meets the fault by itself."""
        for queue in self._queues.values():
            for incoming in list(queue)[1:]:
                if incoming.origin.is_request and incoming.id in self._unstored:
                    del self._unstored[incoming.id]
                    queue.remove(incoming)
                    self._refuse(incoming, error)

    def _is_flood(self, origin: Origin) -> bool:
        """In private a flood only waits its turn. In a group that would hold up the others."""
        if not origin.is_request:
            return False
        if origin.queue == origin.user_id:
            return len(self._queues.get(origin.queue, ())) >= MOST_WAITING
        return self._floods.delay(origin.mask_id or origin.user_id) > 0

    def _queue(self, incoming: IncomingUpdate) -> None:
        key = incoming.origin.queue
        if not self._queues:
            self._progress_at = self._timer.now()
        if key not in self._queues:
            self._queues[key] = deque()
            self._tasks.spawn(self._work(key))
        self._queues[key].append(incoming)

    async def _work(self, key: int) -> None:
        queue = self._queues[key]
        try:
            while queue:
                origin = queue[0].origin
                in_private = origin.is_request and origin.user_id == key
                if in_private and (delay := self._floods.delay(key)):
                    await self._timer.wait(delay)
                elif await self._run(queue[0]):
                    self._unstored.pop(queue.popleft().id, None)
                    self._progress_at = self._timer.now()
                else:
                    await self._timer.wait(RETRY_SECONDS)
        finally:
            del self._queues[key]

    async def _run(self, incoming: IncomingUpdate) -> bool:
        """Whether the update is dealt with."""
        try:
            outcome = await self._handle(incoming)
        except StorageError as error:
            if not incoming.origin.is_request:
                return False
            self._refuse(incoming, error)
        else:
            self.outcomes[outcome] += 1
        return True

    def _drop_second_tap(self, incoming: IncomingUpdate, first: Origin) -> None:
        origin = incoming.origin
        self.outcomes["double-tap"] += 1
        words = explain(texts(language_for(origin.language_code)), RefusedError("double-tap"))
        # The same button twice needs no excuse, which would only cover the first tap's answer.
        self._toasts.answer(origin.query_id or "", None if origin.data == first.data else words)
        self._discard(incoming)

    def _refuse(self, incoming: IncomingUpdate, reason: Exception) -> None:
        origin = incoming.origin
        self.outcomes["not-stored" if isinstance(reason, StorageError) else "flood"] += 1
        words = explain(texts(language_for(origin.language_code)), reason)
        if origin.query_id is not None:
            self._toasts.answer(origin.query_id, words)
        elif origin.chat_id is not None:
            self._toasts.apologise(origin.chat_id, origin.topic, words)
        self._discard(incoming)

    def _discard(self, incoming: IncomingUpdate) -> None:
        if not self._refused:
            self._tasks.spawn(self._mark_refused_done())
        self._refused.add(incoming.id)

    async def _mark_refused_done(self) -> None:
        while batch := set(self._refused):
            try:
                async with self._store.transaction() as tx:
                    await tx.inbox.mark_done(batch, self._clock.now())
            except StorageError:
                await self._timer.wait(RETRY_SECONDS)
            else:
                self._refused -= batch
