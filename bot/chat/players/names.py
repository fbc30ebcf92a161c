"""The display name: `/name Kim`, or whatever is typed next after the bot has asked."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message
from cachetools import LRUCache

from bot.chat.players.callbacks import AccountAction, AccountCallback
from bot.chat.ui.buttons import back_row, home_row, menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page, button, page
from bot.chat.ui.routing import Tapped, add_menu, command, has_arguments, in_private
from bot.chat.ui.words import html_name
from bot.core.players.model import Player
from bot.core.players.names import NAME_LENGTH
from bot.core.runtime.clock import MINUTE
from bot.i18n import Texts

ANSWER_SECONDS = 5 * MINUTE


def name_page(texts: Texts, player: Player) -> Page:
    reset = AccountCallback(act=AccountAction.OLD_NAME, player=player.id)
    has_old_name = player.display_name and not player.name_hidden
    reset_row = [button(texts("button-old-name"), reset)] if has_old_name else []
    text = texts("name-question", name=html_name(texts, player), limit=NAME_LENGTH)
    return page([text], [reset_row, back_row(texts, MenuCallback(menu=Menu.PROFILE))])


def renamed_page(texts: Texts, player: Player) -> Page:
    text = texts("name-changed", name=html_name(texts, player))
    return page([text], [[*home_row(texts), menu_button(texts, Menu.PROFILE)]])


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
    routes.message.register(_set_name, command(Menu.NAME), in_private, has_arguments)
    add_menu(routes, Menu.NAME, ask)
    routes.callback_query.register(
        _set_name, Tapped(AccountCallback, AccountAction.OLD_NAME), in_private
    )


async def _set_name(_: object, visit: UpdateContext, command: CommandObject | None = None) -> None:
    """The button comes without a command, and brings back the name from Telegram."""
    await _rename(visit, command.args if command else None)


async def _rename(visit: UpdateContext, name: str | None) -> None:
    visit.sender = await visit.service.profiles.rename(visit.tx, visit.player.id, name)
    await visit.show(renamed_page(visit.texts, visit.sender))
