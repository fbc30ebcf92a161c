"""What no other handler takes."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.ui.buttons import home_row
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import page
from bot.chat.ui.routing import in_private
from bot.core.runtime.errors import RefusedError


def register(routes: Router) -> None:
    """For what no other handler takes."""
    # In a group an unknown command is probably for another bot.
    routes.message.register(_unknown_message, in_private)
    routes.callback_query.register(_unknown_tap)


async def _unknown_message(_: Message, visit: UpdateContext) -> None:
    if visit.origin.is_request:
        await visit.say(page([visit.texts("not-understood")], [home_row(visit.texts)]))


async def _unknown_tap(_: CallbackQuery) -> None:
    raise RefusedError("old-button")
