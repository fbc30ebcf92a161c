"""Bringing one stale screen up to date: it is drawn from the latest state when its time comes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import structlog
from cachetools import LRUCache

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.drawing import Drawing, is_on_web
from bot.chat.delivery.faults import CALL_ERRORS, DeliveryFault, fault_of
from bot.chat.delivery.jobs import ChatQueue, Job
from bot.chat.delivery.outbox import Outbox, OutgoingMessage
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.reachability import Reachability
from bot.chat.delivery.sending import commit_with_retry, edit, send
from bot.chat.delivery.start_prompts import StartPrompts
from bot.chat.tables.screens.table import table_page
from bot.chat.ui.links import Links
from bot.chat.ui.page import Page
from bot.core.chat_state import KnownChat, Screen
from bot.core.play.view import TableView, table_view_of
from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import UnreadableError
from bot.core.service import Service
from bot.core.store import Transaction
from bot.core.tables.model import Status

log = structlog.get_logger()

#: Forgetting one costs only an edit that changes nothing.
REMEMBERED_PAGES = 5000


class ScreenUpdater:
    def __init__(
        self,
        service: Service,
        lanes: ChatQueues,
        reach: Reachability,
        letters: Outbox,
        links: Links,
    ) -> None:
        self.drawing = Drawing(service, links)
        #: Takes the screens that show inside a group.
        self.mark_in_group: Callable[[Screen, Priority], None] = lambda screen, priority: None
        self._service = service
        self._store = service.store
        self._queues = lanes
        self._reachability = reach
        self._outbox = letters
        self._links = links
        self._prompts = StartPrompts(letters, reach)
        #: By chat and message: a hash of the page that is known to be showing.
        self._showing: LRUCache[tuple[int, int], int] = LRUCache(REMEMBERED_PAGES)

    def mark(self, screen: Screen, priority: Priority, *, plain: bool = False) -> None:
        if screen.shown_in:
            self.mark_in_group(screen, priority)
            return
        job = Job(partial(self._update, screen.table_id, priority, plain), priority)
        self._queues.put(screen.chat_id, ("screen", screen.table_id), job)

    def remove_if_stray(self, table_id: int, chat_id: int, message_id: int) -> None:
        """Decided in the chat's queue, since the send of this very message may be unrecorded."""

        async def remove(queue: ChatQueue) -> None:
            async with self._store.transaction() as tx:
                screen = await tx.screens.get(table_id, chat_id)
                if screen is not None and screen.message_id != message_id:
                    await self._outbox.write(tx, chat_id, OutgoingMessage(message_id=message_id))

        self._queues.put(chat_id, ("stray", message_id), Job(remove, Priority.ANSWER, paced=False))

    async def _update(
        self, table_id: int, priority: Priority, plain: bool, queue: ChatQueue
    ) -> None:
        read = self._store.read
        screen = await read.screens.get(table_id, queue.chat_id)
        chat = await read.chats.get(queue.chat_id)
        if screen is None or chat is None:
            return
        try:
            table_view = await table_view_of(read, table_id, chat.player_id)
        except UnreadableError:
            await self._service.clocks.set_aside(table_id)
            return
        if table_view is None:
            return
        # Read again: the screen must not be older than the state, or its draft may not fit.
        latest = await read.screens.get(table_id, queue.chat_id)
        if screen != latest or screen.shown_in:
            self.mark(latest or screen, priority, plain=plain)
            return
        if is_on_web(self._service, table_view, chat):
            return
        topic = table_view.table.topic if chat.group_id else None
        reached = self._reachability.is_open(chat, topic)
        if reached:
            context = await self.drawing.context(table_view, chat, screen)
            try:
                page = table_page(context)
            except Exception:
                # The others must not wait for a hand that cannot be drawn.
                await self._start_clocks(table_view, chat)
                raise
            try:
                silent = _is_muted(table_view, chat, screen)
                shown = page.plain() if plain else page
                await self._show(queue, screen, shown, topic, silent=silent)
            except CALL_ERRORS as error:
                if (fault := fault_of(error)) is DeliveryFault.REJECTED and not plain:
                    log.error("screen refused", table=table_id, reason=str(error))
                    self.mark(screen, priority, plain=True)
                    return
                if fault is DeliveryFault.MESSAGE_GONE and self._is_past(table_view, priority):
                    # Whoever has deleted an old result does not want it again.
                    async with self._store.transaction() as tx:
                        await self._record(screen, None, tx)
                    return
                if self._queues.is_cut_off(queue):
                    await self._start_clocks(table_view, chat)
                if await self._recover(queue, screen, error, topic):
                    self.mark(screen, priority, plain=plain)
                    return
                reached = False
        await self._after_hand(table_view, chat, reached)

    def _is_past(self, table_view: TableView, priority: Priority) -> bool:
        """An erasure can end a game, and the result of that one must still be shown."""
        age = self._service.clock.now() - table_view.table.active_at
        return priority is Priority.PAST and age > MINUTE

    async def _show(
        self, queue: ChatQueue, screen: Screen, page: Page, topic: int | None, *, silent: bool
    ) -> None:
        message_id = screen.message_id
        if message_id is None or screen.reposts:
            message_id = await send(queue, page, topic, silent=silent)
            self._reachability.talk.posted(queue.chat_id, topic, message_id, is_table=True)
            self._reachability.attention.scrolled(queue.chat_id)
            self._reachability.attention.saw(queue.chat_id, screen.table_id)
        elif self._showing.pop((queue.chat_id, message_id), None) != hash(page):
            try:
                await edit(queue, message_id, page)
            except CALL_ERRORS as error:
                if fault_of(error) is not DeliveryFault.NOT_MODIFIED:
                    raise
        self._showing[queue.chat_id, message_id] = hash(page)
        if message_id != screen.message_id or screen.stale:
            record = partial(self._record, screen, message_id)
            await commit_with_retry(self._store, self._service.clock, record)

    async def _record(self, drawn: Screen, message_id: int | None, tx: Transaction) -> None:
        if (screen := await tx.screens.get(drawn.table_id, drawn.chat_id)) is None:
            if drawn.chat_id < 0 and message_id != drawn.message_id:
                # It was tidied away while this message was on its way.
                await self._outbox.write(tx, drawn.chat_id, OutgoingMessage(message_id=message_id))
            return
        if screen.shown_in:
            # The hand went into the group while this message was on its way.
            if message_id != drawn.message_id:
                await self._outbox.write(tx, drawn.chat_id, OutgoingMessage(message_id=message_id))
            return
        reposts, stale = screen.reposts - drawn.reposts, screen.stale - drawn.stale
        await tx.screens.save(replace(screen, message_id=message_id, reposts=reposts, stale=stale))
        if message_id and screen.message_id not in (None, message_id):
            self._showing.pop((screen.chat_id, screen.message_id or 0), None)
            removal = OutgoingMessage(message_id=screen.message_id)
            await self._outbox.write(tx, screen.chat_id, removal)

    async def _recover(
        self, queue: ChatQueue, drawn: Screen, error: Exception, topic: int | None
    ) -> bool:
        """Returns whether the screen can be tried again now."""
        fault = fault_of(error)
        if fault is DeliveryFault.MESSAGE_GONE and drawn.message_id is not None:
            async with self._store.transaction() as tx:
                if screen := await tx.screens.get(drawn.table_id, drawn.chat_id):
                    await tx.screens.save(replace(screen, message_id=None))
            return True
        if fault is DeliveryFault.TOPIC_GONE and topic is not None:
            async with self._store.transaction() as tx:
                if table := await tx.tables.get(drawn.table_id):
                    await self._service.changes.save(tx, replace(table, topic=None))
            return True
        return await self._reachability.learn(queue, error, topic)

    async def _start_clocks(self, table_view: TableView, chat: KnownChat) -> None:
        """An ephemeral hand proves no delivery, so the group's table starts its player's clock."""
        table = table_view.table
        for number, seat in enumerate(table.seats, 1):
            if seat.awaits_clock and (
                number == table_view.seat or await self._hand_in(chat, table.id, seat.player_id)
            ):
                await self._service.clocks.start(table.id, number, seat.turn or 0)

    async def _hand_in(self, chat: KnownChat, table_id: int, player_id: int) -> bool:
        read = self._store.read
        own = await read.chats.of_player(player_id) if chat.group_id else None
        screen = await read.screens.get(table_id, own.id) if own else None
        return screen is not None and screen.shown_in == chat.id

    async def _after_hand(self, table_view: TableView, chat: KnownChat, reached: bool) -> None:
        """The hand has arrived, or never will: either way its clock starts."""
        table, view = table_view.table, table_view.view
        if table.status is not Status.PLAYING or view is None:
            return
        await self._start_clocks(table_view, chat)
        if not reached and chat.group_id:
            # The hands inside the group have to move out of it.
            for screen in (await self._store.read.screens.of_table(table.id)).values():
                if screen.shown_in:
                    self.mark(screen, Priority.TURN)
        if reached or table_view.group is None or view.seat in (None, *view.out):
            return
        url = self._links.to_table(table)
        async with self._store.transaction() as tx:
            # Start may have been pressed meanwhile, and then nothing would remove the prompt.
            if (own := await tx.chats.get(chat.id)) and not own.open:
                await self._prompts.post(tx, table, own, "come-for-hand", url, f"hand:{table.id}")


def _is_muted(table_view: TableView, chat: KnownChat, screen: Screen) -> bool:
    """Whether the viewer has turned off the sound of what this screen announces."""
    if chat.group_id and table_view.group:
        only_moves_down = table_view.table.is_live and screen.message_id is not None
        return table_view.group.silent or only_moves_down
    seat = table_view.table.seat_of(table_view.player_id)
    if seat is None:
        return False
    preferences = table_view.players[seat.player_id].preferences
    if not table_view.table.is_live:
        return not preferences.sound_result
    return not (preferences.sound_reminder if seat.reminded else preferences.sound_turn)
