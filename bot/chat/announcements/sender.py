"""Sending an announcement: one person at a time, and only while games leave room for it."""

import asyncio
from functools import partial

import structlog

from bot.chat.announcements.screens import announcement_page, progress_page
from bot.chat.delivery.faults import CALL_ERRORS, DeliveryFault, fault_of, pause_after
from bot.chat.delivery.jobs import CALL_SECONDS, ChatQueue, Job
from bot.chat.delivery.outbox import OutgoingMessage, waiting_in_slot
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.sending import commit_with_retry, send
from bot.chat.ui.page import Page
from bot.chat.ui.services import ChatServices, addressee
from bot.core.announcements.model import Announcement
from bot.core.runtime.errors import StorageError
from bot.core.store import Transaction
from bot.i18n import texts

log = structlog.get_logger()

ROOM_CHECK_SECONDS = 0.25
#: Between two rounds of the queue, once only those who were playing are left in it.
ROUND_SECONDS = 30
PROGRESS_SECONDS = 15


def progress_slot(announcement_id: int) -> str:
    return f"announcement:{announcement_id}"


def subscribe(parts: ChatServices) -> None:
    parts.delivery.loops.append(AnnouncementSender(parts).run)


class AnnouncementSender:
    """Its place in the queue is all that it keeps in memory, and a restart can do without it."""

    def __init__(self, parts: ChatServices) -> None:
        self._parts = parts
        self._announcements = parts.service.announcements
        self._store = parts.service.store
        self._queues = parts.delivery.lanes
        self._timer = parts.timer
        self._after_id = 0
        self._reported_at = self._resume_at = self._timer.now()
        self._reported: Page | None = None
        #: Sends in a row that met a 429 or no answer.
        self._failures = 0

    async def run(self) -> None:
        while True:
            try:
                await self._step()
            except Exception as error:
                if not isinstance(error, StorageError):
                    log.exception("announcement put off")
                await self._timer.wait(ROUND_SECONDS)

    async def _step(self) -> None:
        rows, confirmed = self._store.read.online.announcements, self._announcements.confirmed
        if confirmed.is_set():
            confirmed.clear()
            self._after_id = 0
        if (sending := await rows.sending()) is None:
            await confirmed.wait()
        elif (pause := self._resume_at - self._timer.now()) > 0:
            await self._timer.wait(pause)
        elif not self._queues.has_room or await self._is_telegram_down(sending):
            await self._timer.wait(ROOM_CHECK_SECONDS)
        elif player_id := await rows.next_waiting(self._after_id):
            self._after_id = player_id
            await self._visit(player_id)
            if self._failures or self._timer.now() >= self._reported_at + PROGRESS_SECONDS:
                await self._report(sending.id)
        else:
            self._after_id = 0
            await self._report(sending.id)
            await self._parts.service.clock.wait(ROUND_SECONDS, confirmed)

    async def _is_telegram_down(self, sending: Announcement) -> bool:
        """After a failure the report of progress has to get through first.

        It can be repeated and an announcement cannot, so an outage costs one person theirs.
        """
        read = self._store.read
        chat = await read.chats.of_player(sending.author_id) if self._failures else None
        return bool(chat and await waiting_in_slot(read, chat.id, progress_slot(sending.id)))

    async def _visit(self, player_id: int) -> None:
        """Through the chat's own queue, so that a hand which is dealt meanwhile comes below it."""
        if (chat := await self._store.read.chats.of_player(player_id)) is None:
            async with self._store.transaction() as tx:
                await tx.online.announcements.unqueue(player_id)
            return
        done = asyncio.Event()

        async def run(queue: ChatQueue) -> None:
            try:
                await self._deliver(player_id, queue)
            finally:
                done.set()

        self._queues.put(chat.id, "announcement", Job(run, Priority.PAST))
        # A chat that is held up gets it later, and the others go on.
        await self._timer.wait(CALL_SECONDS + 1, done)

    async def _deliver(self, player_id: int, queue: ChatQueue) -> None:
        async with self._store.transaction() as tx:
            announcement = await self._announcements.take(tx, player_id)
            language = (await tx.players.get(player_id)).language
        if announcement is None:
            return
        reach = self._parts.delivery.reach
        # Said first: a turn that comes during the call must bring its hand anew.
        reach.attention.scrolled(queue.chat_id)
        try:
            await send(queue, announcement_page(texts(language), announcement), None, silent=True)
        except CALL_ERRORS as error:
            fault = fault_of(error)
            again = fault is DeliveryFault.FLOOD
            if fault in (DeliveryFault.FLOOD, DeliveryFault.PASSING):
                self._resume_at = self._timer.now() + pause_after(error, self._failures)
                self._failures += 1
            else:
                again = await reach.learn(queue, error, None)
            uncount = partial(self._uncount, announcement.id, player_id, fault, again)
            await commit_with_retry(self._store, self._timer, uncount)
            if fault is DeliveryFault.FLOOD:
                # The queues have to hear of a 429, and try again when it is over.
                raise
        else:
            self._failures = 0

    async def _uncount(
        self, number: int, player_id: int, fault: DeliveryFault, again: bool, tx: Transaction
    ) -> None:
        unconfirmed = fault is DeliveryFault.PASSING
        await tx.online.announcements.count(number, sent=-1, unconfirmed=unconfirmed)
        if again:
            await self._announcements.put_back(tx, number, player_id)

    async def _report(self, announcement_id: int) -> None:
        """Also ends the announcement if nobody waits for it any longer."""
        self._reported_at, slot = self._timer.now(), progress_slot(announcement_id)
        async with self._store.transaction() as tx:
            rows = tx.online.announcements
            if finished := await self._announcements.finish_if_done(tx):
                log.info("announcement finished", number=finished.id, sent=finished.sent)
            if (announcement := await rows.get(announcement_id)) is None:
                return
            if author := await addressee(tx, announcement.author_id):
                chat, _, words = author
                shown = progress_page(words, announcement, await rows.waiting())
                if shown != self._reported:
                    self._reported = shown
                    message = OutgoingMessage(shown, slot=slot, can_wait=True)
                    await self._parts.send(tx, chat.id, message)
