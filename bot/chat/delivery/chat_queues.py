"""One queue of work for each chat, so that a slow or failing chat delays no other."""

import asyncio
from collections import Counter
from collections.abc import Hashable

import structlog
from aiogram import Bot
from cachetools import TTLCache

from bot.chat.delivery.faults import CALL_ERRORS, DeliveryFault, fault_of, pause_after
from bot.chat.delivery.jobs import ChatQueue, Job
from bot.chat.delivery.pacing import MESSAGES_A_SECOND, ChatBudget, Priority, SendLimiter
from bot.core.runtime.clock import HOUR, MINUTE, Clock
from bot.core.runtime.errors import StorageError
from bot.core.runtime.workers import Tasks

log = structlog.get_logger()

OVERLOAD_SECONDS = 3
#: After so many failures the fault may be the job's own, so it backs off alone.
FAILURES_TO_BACK_OFF_ALONE = 3
MISSES_TO_CUT_OFF = 12


class ChatQueues:
    def __init__(
        self, bot: Bot, clock: Clock, *, pacing: bool, rate: int = MESSAGES_A_SECOND
    ) -> None:
        #: Calls so far, by how they ended.
        self.outcomes: Counter[str] = Counter()
        self._bot = bot
        self._clock = clock
        self._limiter = SendLimiter(clock, rate) if pacing else None
        self._queues: dict[int, ChatQueue] = {}
        # A budget that has been unused for a minute is as good as new.
        self._budgets: TTLCache[int, ChatBudget] = TTLCache(float("inf"), MINUTE, clock.now)
        #: The groups where ephemeral messages seem to count toward the limit.
        self._counting: TTLCache[int, bool] = TTLCache(float("inf"), HOUR, clock.now)
        self._tasks = Tasks()
        self._limiter_task = Tasks()
        self._answered_at = clock.now()
        self._stopped = False
        self._queue_ended = asyncio.Event()

    def hold(self) -> None:
        """Take no job until `start`. What is stale or in the outbox stays so meanwhile."""
        self._stopped = True

    def start(self) -> None:
        self._stopped = False
        if self._limiter is not None:
            self._limiter_task.spawn(self._limiter.run())

    async def stop(self, seconds: float) -> None:
        """What is not out by then stays stale or in the outbox, for the next start."""
        await self._tasks.finish(seconds)
        self._stopped = True
        await self._limiter_task.finish()

    def backlog(self, chat_id: int | None = None) -> int:
        queues = self._queues.values() if chat_id is None else [self._queues.get(chat_id)]
        return sum(len(queue.jobs) for queue in queues if queue)

    def paced_backlog(self, chat_id: int) -> int:
        """Without deletions, which use up none of the chat's limit."""
        queue = self._queues.get(chat_id)
        return sum(job.paced for job in queue.jobs.values()) if queue else 0

    @property
    def idle(self) -> bool:
        return not self._queues

    async def until_fewer_than(self, lanes: int) -> None:
        while len(self._queues) >= lanes:
            self._queue_ended.clear()
            await self._queue_ended.wait()

    @property
    def overloaded(self) -> bool:
        """Whether more waits than Telegram lets the whole bot send in the next seconds."""
        limiter = self._limiter
        return limiter is not None and limiter.waiting > OVERLOAD_SECONDS * limiter.rate

    @property
    def has_room(self) -> bool:
        """Whether a message that can wait for hours may go now."""
        return self._limiter is None or self._limiter.is_half_free

    def stuck_for(self) -> float:
        """For how long there has been work without a single job getting through."""
        return self._clock.now() - self._answered_at if self._queues else 0

    def is_cut_off(self, lane: ChatQueue) -> bool:
        """Whether this chat has failed for minutes while others get through."""
        return lane.misses >= MISSES_TO_CUT_OFF and self.stuck_for() < MINUTE

    def counts_ephemeral(self, chat_id: int) -> bool:
        """Whether this group has lately met a 429 that ephemeral messages would explain."""
        return chat_id in self._counting

    def put(self, chat_id: int, key: Hashable, job: Job) -> None:
        """Takes the place of a waiting job with the same key, and its urgency."""
        if self._stopped:
            return
        if not self._queues:
            self._answered_at = self._clock.now()
        if (queue := self._queues.get(chat_id)) is None:
            queue = self._queues[chat_id] = ChatQueue(chat_id, self._bot, self.outcomes)
            self._tasks.spawn(self._work(queue))
        if waiting := queue.jobs.get(key):
            job.priority = min(job.priority, waiting.priority)
        queue.jobs[key] = job
        queue.wake.set()

    def welcome(self, chat_id: int) -> None:
        if queue := self._queues.get(chat_id):
            queue.welcomed = True

    async def _work(self, queue: ChatQueue) -> None:
        failures = 0
        try:
            while queue.jobs:
                queue.wake.clear()
                if (delay := self._next(queue)[0]) > 0:
                    await self._clock.wait(delay, queue.wake)
                elif error := await self._run_next(queue):
                    await self._clock.wait(pause_after(error, failures))
                    failures += 1
                else:
                    failures = 0
        finally:
            del self._queues[queue.chat_id]
            self._queue_ended.set()

    def _next(self, queue: ChatQueue) -> tuple[float, Hashable]:
        """The job that can go soonest, and among those the most urgent; and its delay."""
        budget, now = self._budgets.get(queue.chat_id), self._clock.now()
        crowded = self.counts_ephemeral(queue.chat_id)

        def rank(key: Hashable) -> tuple[float, Priority]:
            job = queue.jobs[key]
            paced = self._is_paced(queue, job)
            delay = budget.delay(now, job.priority, evenly=crowded) if budget and paced else 0
            return max(delay, job.not_before - now), job.priority

        key = min(queue.jobs, key=rank)
        return rank(key)[0], key

    def _is_paced(self, queue: ChatQueue, job: Job) -> bool:
        return job.paced and (not job.ephemeral or queue.chat_id in self._counting)

    async def _run_next(self, queue: ChatQueue) -> Exception | None:
        """Returns the error if the whole queue has to wait before it tries again."""
        if self._limiter is not None:
            await self._limiter.enter(queue.urgency)
        key = self._next(queue)[1]
        job = queue.jobs.pop(key)
        queue.called = queue.welcomed = False
        try:
            await job.run(queue)
        except (*CALL_ERRORS, StorageError) as error:
            flood = isinstance(error, CALL_ERRORS) and fault_of(error) is DeliveryFault.FLOOD
            if flood:
                self._answered_at = self._clock.now() + pause_after(error, 0)
                budget = self._budgets.get(queue.chat_id)
                if (budget and budget.count_all(self._clock.now())) or job.ephemeral:
                    self._counting[queue.chat_id] = True
            if flood and self._limiter is not None:
                self._limiter.back_off(queue.chat_id, pause_after(error, 0))
            log.warning("delivery put off", chat=queue.chat_id, reason=type(error).__name__)
            newer = queue.jobs.pop(key, job)
            newer.priority = min(newer.priority, job.priority)
            newer.failures = job.failures + (not flood)
            queue.jobs = {key: newer, **queue.jobs}
            if flood or newer.failures < FAILURES_TO_BACK_OFF_ALONE:
                return error
            newer.not_before = self._clock.now() + pause_after(error, job.failures)
            return None
        except Exception:
            log.exception("delivery failed", chat=queue.chat_id)
        finally:
            self._account(queue, job)
        self._answered_at = self._clock.now()
        return None

    def _account(self, queue: ChatQueue, job: Job) -> None:
        if self._limiter is None:
            return
        self._limiter.leave(used=queue.called)
        if queue.called and job.paced:
            budget = self._budgets.get(queue.chat_id) or ChatBudget(group=queue.chat_id < 0)
            budget.spend(self._clock.now(), counted=self._is_paced(queue, job))
            self._budgets[queue.chat_id] = budget
