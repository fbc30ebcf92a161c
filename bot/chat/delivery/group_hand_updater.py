"""Bringing up to date a hand that shows inside a group, as an ephemeral message."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache, TTLCache

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.drawing import is_on_web
from bot.chat.delivery.ephemeral import PLACEHOLDER, EphemeralMessages, Receiver
from bot.chat.delivery.jobs import ChatQueue, Job
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.reachability import Reachability
from bot.chat.delivery.screen_updater import REMEMBERED_PAGES, ScreenUpdater
from bot.chat.delivery.sending import commit_with_retry
from bot.chat.delivery.turn_calls import TurnCalls
from bot.chat.play.screens.group_hand import group_hand_page
from bot.core.chat_state import KnownChat, Screen
from bot.core.play.view import TableView, table_view_of
from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import UnreadableError
from bot.core.service import Service
from bot.core.store import Transaction
from bot.core.tables.model import Status

Write = Callable[[Transaction, Screen], Awaitable[None]]


class _Showing(NamedTuple):
    message_id: int
    #: A hash; None for the placeholder.
    page: int | None = None
    asks_for_move: bool = False


class GroupHandUpdater:
    """Its jobs run in the group's queue, so no edit is under way while an id is given out again."""

    def __init__(
        self,
        service: Service,
        queues: ChatQueues,
        reachability: Reachability,
        ephemeral: EphemeralMessages,
        screens: ScreenUpdater,
        calls: TurnCalls,
        withdraw: Write,
    ) -> None:
        self._service = service
        self._store = service.store
        self._queues = queues
        self._reachability = reachability
        self._ephemeral = ephemeral
        self._screens = screens
        self._calls = calls
        self._withdraw = withdraw
        # Both by table and user.
        self._asked: TTLCache[tuple[int, int], Receiver] = TTLCache(
            float("inf"), MINUTE, service.clock.now
        )
        self._showing: LRUCache[tuple[int, int], _Showing] = LRUCache(REMEMBERED_PAGES)
        ephemeral.on_sent.append(self._forget_id)

    def send_anew(self, screen: Screen, to: Receiver) -> None:
        self._asked[screen.table_id, screen.chat_id] = to
        self.mark(screen, Priority.TURN)

    def edit_again(self, screen: Screen) -> None:
        """An edit that Telegram has accepted may still not arrive."""
        self._showing.pop((screen.table_id, screen.chat_id), None)
        self.mark(screen, Priority.TURN)

    def mark(self, screen: Screen, priority: Priority) -> None:
        key, group_id = (screen.table_id, screen.chat_id), screen.shown_in or 0
        if self._queues.counts_ephemeral(group_id) and key not in self._asked:
            # Within a group's limit, turns that went first would leave nothing for anything else.
            showing = self._showing.get(key)
            if priority is Priority.TURN or (showing and showing.asks_for_move):
                priority = Priority.ANSWER
        job = Job(partial(self._update, *key, priority), priority, ephemeral=True)
        self._queues.put(group_id, ("hand", *key), job)

    async def _update(
        self, table_id: int, user_id: int, priority: Priority, queue: ChatQueue
    ) -> None:
        read = self._store.read
        screen = await read.screens.get(table_id, user_id)
        own, group = await read.chats.get(user_id), await read.chats.get(queue.chat_id)
        if screen is None or own is None or group is None:
            return
        try:
            table_view = await table_view_of(read, table_id, own.player_id)
        except UnreadableError:
            await self._service.clocks.set_aside(table_id)
            return
        if table_view is None:
            return
        # Read again: the screen must not be older than the state, or its draft may not fit.
        latest = await read.screens.get(table_id, user_id)
        if screen != latest or screen.shown_in != queue.chat_id:
            if latest is not None:
                self._screens.mark(latest, priority)
            return
        table = table_view.table
        is_open = self._ephemeral.available and self._reachability.is_open(group, table.topic)
        if not is_open or table_view.seat is None or not (table.is_live or table.deal_hash):
            await self._commit(self._withdraw, screen)
        elif to := self._receiver(screen, table_view):
            await self._send(queue, screen, own, to)
        elif not is_on_web(self._service, table_view, own):
            await self._hurry_clock(screen, table_view)
            await self._edit(queue, screen, own, table_view)

    def _receiver(self, screen: Screen, table_view: TableView) -> Receiver | None:
        """Set if a new message is wanted, and the bot may send one."""
        if asked := self._asked.get((screen.table_id, screen.chat_id)):
            return asked
        table, group = table_view.table, table_view.group
        if group and group.bot_is_admin and table.is_live and screen.reposts:
            return Receiver(screen.chat_id, table.topic)
        return None

    async def _send(self, queue: ChatQueue, screen: Screen, own: KnownChat, to: Receiver) -> None:
        """The cards follow in an edit, once Telegram has said that nobody else sees the message."""
        key = screen.table_id, screen.chat_id
        message_id = await self._ephemeral.send(queue, to, PLACEHOLDER)
        if self._asked.get(key) == to:
            del self._asked[key]
        if message_id is not None:
            self._showing[key] = _Showing(message_id)
            self._reachability.attention.saw(own.id, screen.table_id)
        if message_id is None and screen.ephemeral_id is None and own.open:
            await self._commit(self._withdraw, screen)
        else:
            await self._commit(partial(self._record_send, message_id), screen)

    async def _record_send(self, message_id: int | None, tx: Transaction, drawn: Screen) -> None:
        screen = await tx.screens.get(drawn.table_id, drawn.chat_id)
        spare = message_id
        if screen is not None and screen.shown_in == drawn.shown_in:
            screen = replace(screen, reposts=0)
            if message_id is not None:
                # If the id is the old one, `_forget_id` has cleared that, and nothing is deleted.
                spare, screen = screen.ephemeral_id, replace(screen, ephemeral_id=message_id)
            await tx.screens.save(screen)
            tx.after_commit(partial(self.mark, screen, Priority.TURN))
        if spare is not None:
            where = drawn.shown_in or 0, drawn.chat_id, spare
            tx.after_commit(partial(self._ephemeral.change, *where, None))

    async def _edit(
        self, queue: ChatQueue, screen: Screen, own: KnownChat, table_view: TableView
    ) -> None:
        key, message_id = (screen.table_id, screen.chat_id), screen.ephemeral_id
        seat = table_view.table.seat_of(own.player_id)
        to_move = table_view.table.status is Status.PLAYING and seat and seat.turn is not None
        if message_id is None and to_move:
            async with self._store.transaction() as tx:
                await self._calls.for_cards(tx, table_view.table, own)
        elif message_id is not None:
            context = await self._screens.drawing.context(table_view, own, screen)
            page = group_hand_page(context, slow=self._queues.counts_ephemeral(queue.chat_id))
            showing, before = (
                _Showing(message_id, hash(page), bool(to_move)),
                self._showing.get(key),
            )
            if showing != before:
                if before and before.page is not None:
                    # An edit that fails may have had its effect all the same.
                    self._showing[key] = before._replace(page=0)
                if not await self._ephemeral.edit(queue, own.id, message_id, page):
                    # If not even a new message can be filled, another try would fare no better.
                    hopeless = before == _Showing(message_id)
                    await self._commit(self._withdraw if hopeless else self._record_loss, screen)
                    return
                self._showing[key] = showing
        if screen.stale or screen.reposts:
            await self._commit(self._record_edit, screen)

    async def _record_loss(self, tx: Transaction, drawn: Screen) -> None:
        screen = await tx.screens.get(drawn.table_id, drawn.chat_id)
        if screen is not None and screen.ephemeral_id == drawn.ephemeral_id:
            screen = replace(screen, ephemeral_id=None, reposts=screen.reposts + 1)
            await tx.screens.save(screen)
            tx.after_commit(partial(self._screens.mark, screen, Priority.TURN))

    async def _record_edit(self, tx: Transaction, drawn: Screen) -> None:
        screen = await tx.screens.get(drawn.table_id, drawn.chat_id)
        if screen is not None and screen.shown_in:
            reposts, stale = screen.reposts - drawn.reposts, screen.stale - drawn.stale
            await tx.screens.save(replace(screen, reposts=max(0, reposts), stale=max(0, stale)))

    async def _forget_id(self, group_id: int, user_id: int, message_id: int) -> None:
        for screen in await self._store.read.screens.in_chat(user_id):
            if (screen.shown_in, screen.ephemeral_id) == (group_id, message_id):
                await self._commit(self._record_loss, screen)

    async def _hurry_clock(self, screen: Screen, table_view: TableView) -> None:
        """This player's clock waits for the group's table, which busy hands must not crowd out."""
        seat = table_view.table.seat_of(table_view.player_id)
        if seat and seat.awaits_clock:
            crowded = self._queues.counts_ephemeral(screen.shown_in or 0)
            priority = Priority.ANSWER if crowded else Priority.WATCHING
            if table := await self._store.read.screens.get(screen.table_id, screen.shown_in or 0):
                self._screens.mark(table, priority)
            else:
                await self._commit(self._withdraw, screen)

    async def _commit(self, write: Write, screen: Screen) -> None:
        await commit_with_retry(self._store, self._service.clock, lambda tx: write(tx, screen))
