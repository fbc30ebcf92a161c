"""Sending and editing a page, and recording that it has been done."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.methods import EditMessageText, SendDocument, SendMessage, SendPhoto
from aiogram.types import BufferedInputFile

from bot.chat.delivery.jobs import ChatQueue
from bot.chat.ui.page import Page
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import StorageError
from bot.core.store import Store, Transaction


async def send(
    lane: ChatQueue,
    page: Page,
    topic: int | None,
    reply_to: int | None = None,
    *,
    silent: bool = False,
) -> int:
    """Returns the new message's id."""
    reply = reply_to and {"message_id": reply_to, "allow_sending_without_reply": True}
    message = await lane.call_directly(
        SendMessage,
        message_thread_id=topic,
        reply_parameters=reply or None,
        disable_notification=silent or None,
        **page_fields(page),
    )
    return int(message["message_id"])


async def send_file(
    lane: ChatQueue, name: str, content: bytes, caption: Page, topic: int | None, *, silent: bool
) -> int:
    """A PNG shows as a picture, anything else as a document. Returns the new message's id."""
    file = BufferedInputFile(content, name)
    common: dict[str, Any] = {
        "chat_id": lane.chat_id,
        "message_thread_id": topic,
        "caption": caption.text or None,
        "reply_markup": caption.markup(),
        "disable_notification": silent or None,
    }
    is_picture = name.endswith(".png")
    call = SendPhoto(photo=file, **common) if is_picture else SendDocument(document=file, **common)
    return (await lane.call(call)).message_id


async def edit(lane: ChatQueue, message_id: int, page: Page) -> None:
    await lane.call_directly(EditMessageText, message_id=message_id, **page_fields(page))


async def commit_with_retry(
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


def page_fields(page: Page) -> dict[str, object]:
    return {
        "text": page.text,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "reply_markup": page.keyboard_fields(),
    }
