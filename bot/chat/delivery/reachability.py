"""Which chats let us write, where they have moved, and who is looking at their hand."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import structlog
from aiogram.exceptions import TelegramMigrateToChat
from cachetools import LRUCache, TTLCache

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.faults import DeliveryFault, fault_of
from bot.chat.delivery.jobs import ChatQueue
from bot.chat.delivery.talk import Talk
from bot.core.chat_state import KnownChat
from bot.core.runtime.clock import HOUR, Clock
from bot.core.store import Store, Transaction

AWAY_SECONDS = 20

log = structlog.get_logger()


class HandVisibility:
    """An edit makes no sound, so a hand that nobody is looking at is sent anew.

    This lives in memory only: after a restart each hand is sent anew once, at its next turn.
    """

    def __init__(self, clock: Clock) -> None:
        #: Told of each chat that has a new message.
        self.on_scrolled: list[Callable[[int], None]] = []
        self._clock = clock
        #: By chat: when each table's hand was last tapped or sent, with no message since.
        self._seen: TTLCache[int, dict[int, float]] = TTLCache(
            float("inf"), AWAY_SECONDS, clock.now
        )

    def saw(self, chat_id: int, table_id: int) -> None:
        self._seen[chat_id] = self._seen.get(chat_id, {}) | {table_id: self._clock.now()}

    def scrolled(self, chat_id: int) -> None:
        """A new message has come; on a phone one is enough to push a hand off the screen."""
        self._seen.pop(chat_id, None)
        for listener in self.on_scrolled:
            listener(chat_id)

    def is_away(self, chat_id: int, table_id: int) -> bool:
        seen = self._seen.get(chat_id, {}).get(table_id)
        return seen is None or self._clock.now() - seen >= AWAY_SECONDS


class Reachability:
    def __init__(self, store: Store, lanes: ChatQueues, clock: Clock) -> None:
        self.attention = HandVisibility(clock)
        self.talk = Talk()
        #: Told, inside the transaction, of each chat that can be written to again.
        self.on_opened: list[Callable[[Transaction, KnownChat], Awaitable[None]]] = []
        self._store = store
        self._queues = lanes
        self._members: LRUCache[tuple[int | None, int], bool] = LRUCache(10_000)
        # Kept for an hour only, in case the update about a reopened topic is missed.
        self._closed_topics: TTLCache[tuple[int, int | None], bool] = TTLCache(
            10_000, HOUR, clock.now
        )

    def met(self, group: KnownChat, user_id: int) -> None:
        """This person has written or tapped in this group."""
        self._members[group.group_id, user_id] = True

    def gone(self, group: KnownChat, user_id: int) -> None:
        self._members.pop((group.group_id, user_id), None)

    def mentionable(self, group_id: int, own_chat: KnownChat) -> int | None:
        """A link or a list can seat a stranger, whose account a mention would give away."""
        return own_chat.id if (group_id, own_chat.id) in self._members else None

    def is_open(self, chat: KnownChat, topic: int | None = None) -> bool:
        return chat.open and (chat.id, topic) not in self._closed_topics

    async def opened(self, tx: Transaction, chat: KnownChat, topic: int | None = None) -> KnownChat:
        """The chat has spoken to us or let us in, so writing is worth another try."""
        self._queues.welcome(chat.id)
        if self.is_open(chat, topic):
            return chat
        self._closed_topics.pop((chat.id, topic), None)
        chat = replace(chat, open=True)
        await tx.chats.save(chat)
        await self._tell(tx, chat)
        return chat

    async def allowed(self, tx: Transaction, chat: KnownChat) -> None:
        """On the Mini App's word. If that is out of date, the next refusal shuts the chat again."""
        await self.opened(tx, chat)

    async def shut(self, tx: Transaction, chat_id: int) -> None:
        if (chat := await tx.chats.get(chat_id)) and chat.open and chat.id == chat_id:
            await tx.chats.save(replace(chat, open=False))

    async def moved(self, tx: Transaction, old_id: int, new_id: int) -> None:
        chat = await tx.chats.get(old_id)
        if chat is not None and chat.id == old_id:
            await tx.chats.move(old_id, new_id)
            await self._tell(tx, replace(chat, id=new_id, open=True))

    async def learn(self, lane: ChatQueue, error: Exception, topic: int | None) -> bool:
        """Note what a failed call says about its chat. Returns whether to run the job again.

        Raises the error again if it is one that only has to be waited out.
        """
        fault = fault_of(error)
        if fault in (DeliveryFault.FLOOD, DeliveryFault.PASSING):
            raise error
        if isinstance(error, TelegramMigrateToChat):
            async with self._store.transaction() as tx:
                await self.moved(tx, lane.chat_id, error.migrate_to_chat_id)
                chat = await tx.chats.get(lane.chat_id)
            return chat is not None and chat.id != lane.chat_id
        if fault not in (DeliveryFault.SHUT_OUT, DeliveryFault.TOPIC_CLOSED):
            return False
        async with self._store.transaction() as tx:
            # The refusal may be older than a Start that has just let us in.
            if lane.welcomed:
                return True
            log.info("chat shut us out", chat=lane.chat_id, fault=fault)
            if fault is DeliveryFault.TOPIC_CLOSED:
                self._closed_topics[lane.chat_id, topic] = True
            else:
                await self.shut(tx, lane.chat_id)
        return False

    async def _tell(self, tx: Transaction, chat: KnownChat) -> None:
        for listener in self.on_opened:
            await listener(tx, chat)
