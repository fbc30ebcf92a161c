"""Sending and editing a page, and recording that it has been done."""

from collections.abc import Awaitable, Callable

from aiogram.methods import EditMessageText, SendMessage
from aiogram.types import ReplyParameters

from bot.chat.delivery.lanes import Lane
from bot.chat.page import Page
from bot.core.errors import StorageError
from bot.core.store import Store, Transaction
from bot.core.time import Clock


async def send(
    lane: Lane, page: Page, topic: int | None, reply_to: int | None = None, *, silent: bool = False
) -> int:
    """Returns the new message's id."""
    reply = None
    if reply_to is not None:
        reply = ReplyParameters(message_id=reply_to, allow_sending_without_reply=True)
    message = await lane.call(
        SendMessage(
            chat_id=lane.chat_id,
            message_thread_id=topic,
            text=page.text,
            reply_markup=page.markup(),
            reply_parameters=reply,
            disable_notification=silent or None,
        )
    )
    return message.message_id


async def edit(lane: Lane, message_id: int, page: Page) -> None:
    await lane.call(
        EditMessageText(
            chat_id=lane.chat_id, message_id=message_id, text=page.text, reply_markup=page.markup()
        )
    )


async def keep_trying(
    store: Store, clock: Clock, write: Callable[[Transaction], Awaitable[object]]
) -> None:
    """Commit what follows a send. To fail instead would mean sending it again and again."""
    while True:
        try:
            async with store.transaction() as tx:
                await write(tx)
        except StorageError:
            await clock.wait(1)
        else:
            return
