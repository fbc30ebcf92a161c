"""Drawing a chat's tournament messages again: in a new language, or when it lets us back in."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.types import TelegramObject

from bot.chat.handlers.visit import Parts, Visit
from bot.chat.tournaments.boards import redraw_boards
from bot.chat.tournaments.guides import redraw_guides
from bot.core.mail import Chat
from bot.core.store import Transaction


async def redraw(parts: Parts, tx: Transaction, chat: Chat, *, missed: bool = True) -> None:
    await redraw_boards(tx, parts, chat)
    await redraw_guides(tx, parts, chat, missed=missed)


async def follow_language(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """A middleware. The language is set by a later router, so it is compared after the commit."""
    visit: Visit = data["visit"]
    parts, language = visit.parts, visit.texts.language

    async def in_new_language() -> None:
        async with parts.service.store.transaction() as tx:
            await redraw(parts, tx, visit.chat, missed=False)

    def compare() -> None:
        if visit.texts.language != language:
            parts.errands.spawn(in_new_language())

    visit.tx.after_commit(compare)
    return await handler(event, data)
