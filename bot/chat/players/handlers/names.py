"""The display name: `/name Kim`, or whatever is typed next after the bot has asked."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message
from cachetools import LRUCache

from bot.chat.players.callbacks import AccountAction, AccountCallback
from bot.chat.players.screens.account import name_page, renamed_page
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Tapped, command, has_arguments
from bot.chat.ui.page import Page
from bot.chat.ui.routing import add_menu, in_private
from bot.core.runtime.clock import MINUTE

ANSWER_SECONDS = 5 * MINUTE


def register(routes: Router) -> None:
    """Register it first: any other command or menu withdraws the question."""
    #: By chat: until when plain text is taken for a name.
    asked: LRUCache[int, float] = LRUCache(10_000)

    async def ask(visit: UpdateContext) -> Page:
        asked[visit.chat.id] = visit.service.clock.now() + ANSWER_SECONDS
        return name_page(visit.texts, visit.player)

    async def is_answer(event: Message | CallbackQuery, visit: UpdateContext) -> bool:
        if isinstance(event, Message) and not (event.text or "").startswith("/"):
            return bool(event.text) and visit.service.clock.now() < asked.get(visit.chat.id, 0)
        asked.pop(visit.chat.id, None)
        return False

    async def answer(message: Message, visit: UpdateContext) -> None:
        await _rename(visit, message.text)
        visit.tx.after_commit(lambda: asked.pop(visit.chat.id, None))

    routes.message.register(answer, is_answer)
    routes.callback_query.register(answer, is_answer)
    routes.message.register(_command, command(Menu.NAME), in_private, has_arguments)
    add_menu(routes, Menu.NAME, ask)
    routes.callback_query.register(
        _reset, Tapped(AccountCallback, AccountAction.OLD_NAME), in_private
    )


async def _command(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    await _rename(visit, command.args)


async def _reset(_: CallbackQuery, visit: UpdateContext) -> None:
    await _rename(visit, None)


async def _rename(visit: UpdateContext, name: str | None) -> None:
    visit.sender = await visit.service.profiles.rename(visit.tx, visit.player.id, name)
    await visit.show(renamed_page(visit.texts, visit.sender))
