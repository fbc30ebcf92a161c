"""Ephemeral messages, which show in a group to one person.

Telegram takes one only within 15 seconds of that person's tap or ephemeral command, so nothing
here is stored for a restart. An older Bot API server posts it for everyone instead.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import NamedTuple

import structlog
from aiogram.exceptions import TelegramNotFound
from aiogram.methods import DeleteEphemeralMessage, EditEphemeralMessageText, SendMessage

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.faults import CALL_ERRORS, DeliveryFault, fault_of, is_worth_retrying
from bot.chat.delivery.jobs import ChatQueue, Job
from bot.chat.delivery.outbox import Outbox, OutgoingMessage
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.sending import commit_with_retry, page_fields
from bot.chat.ui.page import Page
from bot.core.runtime.clock import Clock
from bot.core.store import Store, Transaction

log = structlog.get_logger()

#: Stands where a secret will, until Telegram has said that the message is ephemeral.
PLACEHOLDER = Page("…")


class Receiver(NamedTuple):
    """With neither a tap nor an ephemeral command, only a bot that is an admin may write."""

    user_id: int
    topic: int | None = None
    query_id: str | None = None
    command_id: int | None = None


class EphemeralMessages:
    def __init__(
        self, store: Store, queues: ChatQueues, outbox: Outbox, clock: Clock, *, enabled: bool
    ) -> None:
        #: False if the operator has turned them off, or once the server has shown it has none.
        self.available = enabled
        #: Told, inside a transaction, that the server has none.
        self.on_unavailable: list[Callable[[Transaction], Awaitable[None]]] = []
        #: Told of a new message's chat, receiver and id: whatever had that id before is gone.
        self.on_sent: list[Callable[[int, int, int], Awaitable[None]]] = []
        self._store = store
        self._queues = queues
        self._outbox = outbox
        self._clock = clock

    def answer(self, chat_id: int, to: Receiver, page: Page, otherwise: OutgoingMessage) -> None:
        """For what is no secret. If it cannot be ephemeral, `otherwise` goes to the group."""

        async def run(queue: ChatQueue) -> None:
            if await self.send(queue, to, page) is None:
                write = partial(self._outbox.write, chat_id=chat_id, note=otherwise)
                await commit_with_retry(self._store, self._clock, write)

        self._put(chat_id, ("ephemeral answer", to.user_id, page), run)

    def send_secret(self, chat_id: int, to: Receiver, page: Page) -> None:
        """It reaches its receiver or nobody."""

        async def run(queue: ChatQueue) -> None:
            if (message_id := await self.send(queue, to, PLACEHOLDER)) is not None:
                self.change(chat_id, to.user_id, message_id, page)

        self._put(chat_id, ("ephemeral secret", to.user_id, page), run)

    def reserve(self, chat_id: int, to: Receiver) -> Awaitable[int | None]:
        """The id of a placeholder, for a secret that may take longer than Telegram waits."""
        reserved: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()

        async def run(queue: ChatQueue) -> None:
            message_id = await self.send(queue, to, PLACEHOLDER)
            if not reserved.done():
                reserved.set_result(message_id)

        self._put(chat_id, reserved, run)
        return reserved

    def change(self, chat_id: int, user_id: int, message_id: int, page: Page | None) -> None:
        """Edit one, or with None delete it."""
        run = partial(self.edit, user_id=user_id, message_id=message_id, page=page)
        self._put(chat_id, _key(user_id, message_id), run, paced=page is not None)

    async def send(self, queue: ChatQueue, to: Receiver, page: Page) -> int | None:
        """Returns its id, or None if it was refused, or was public and is being removed.

        Everyone may glimpse `page`, so it must hold no secret. Raises what is worth a retry.
        """
        if not self.available:
            return None
        wish = {"receiver_user_id": to.user_id, "callback_query_id": to.query_id}
        try:
            sent = await queue.call_directly(
                SendMessage,
                message_thread_id=to.topic,
                ephemeral_message_parameters={name: v for name, v in wish.items() if v},
                reply_parameters=to.command_id and {"ephemeral_message_id": to.command_id},
                disable_notification=True,
                **page_fields(page),
            )
        except CALL_ERRORS as error:
            if is_worth_retrying(error):
                raise
            log.info("ephemeral message refused", chat=queue.chat_id, reason=str(error))
            return None
        message_id, receiver = sent.get("ephemeral_message_id"), sent.get("receiver_user") or {}
        if sent.get("message_id") or message_id is None or receiver.get("id") != to.user_id:
            await self._give_up(queue.chat_id, sent.get("message_id"))
            return None
        for listener in self.on_sent:
            await listener(queue.chat_id, to.user_id, message_id)
        # Ids are used again, and an edit that still waits was meant for the earlier message.
        queue.jobs.pop(_key(to.user_id, message_id), None)
        return int(message_id)

    async def edit(
        self, queue: ChatQueue, user_id: int, message_id: int, page: Page | None
    ) -> bool:
        """None deletes it. Returns whether Telegram agreed, and raises what is worth a retry.

        It names the receiver, so even a wrong id can show nothing to anyone else.
        """
        method = EditEphemeralMessageText if page else DeleteEphemeralMessage
        fields = page_fields(page) if page else {}
        try:
            await queue.call_directly(
                method, receiver_user_id=user_id, ephemeral_message_id=message_id, **fields
            )
        except TelegramNotFound:
            await self._give_up(queue.chat_id, None)
            return False
        except CALL_ERRORS as error:
            if is_worth_retrying(error):
                raise
            return fault_of(error) is DeliveryFault.NOT_MODIFIED
        return True

    def _put(
        self,
        chat_id: int,
        key: Hashable,
        run: Callable[[ChatQueue], Awaitable[object]],
        *,
        paced: bool = True,
    ) -> None:
        self._queues.put(chat_id, key, Job(run, Priority.ANSWER, paced, ephemeral=True))

    async def _give_up(self, chat_id: int, public_id: int | None) -> None:
        log.warning("the Bot API server has no ephemeral messages; they are off until a restart")
        self.available = False

        async def clear_up(tx: Transaction) -> None:
            if public_id:
                await self._outbox.write(tx, chat_id, OutgoingMessage(message_id=public_id))
            for listener in self.on_unavailable:
                await listener(tx)

        await commit_with_retry(self._store, self._clock, clear_up)


def _key(user_id: int, message_id: int) -> Hashable:
    return "ephemeral", user_id, message_id
