"""Registering a menu under its button, command and link, and finding a player's chat."""

from collections.abc import Awaitable, Callable

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.menus.screens import go_private_page
from bot.chat.ui import links
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Linked, Tapped, command
from bot.chat.ui.page import Page
from bot.core.chat_state import KnownChat
from bot.core.players.model import Player
from bot.core.store import Records
from bot.i18n import Texts, texts

#: Gives the menu's page, or None if it has answered in another way.
Opener = Callable[[UpdateContext], Awaitable[Page | None]]


def add_menu(routes: Router, menu: Menu, opener: Opener, *, in_groups: bool = False) -> None:
    """Open it by its button, by the command of its name, and by its deep link."""

    async def answer(visit: UpdateContext, *, keep: bool) -> None:
        if not visit.private and not in_groups:
            await visit.say(go_private_page(visit.texts, visit.links, menu))
        elif page := await opener(visit):
            await (visit.say if keep or not visit.private else visit.show)(page)

    async def asked(_: Message, visit: UpdateContext) -> None:
        await answer(visit, keep=True)

    async def tapped(_: CallbackQuery, tap: MenuCallback, visit: UpdateContext) -> None:
        await answer(visit, keep=tap.keep)

    routes.message.register(asked, command(menu))
    routes.message.register(asked, command("start"), Linked(links.MENU + menu))
    routes.callback_query.register(tapped, Tapped(MenuCallback, menu, field="menu"))


async def in_private(_: object, visit: UpdateContext) -> bool:
    """A filter for buttons that no group is ever shown."""
    return visit.private


async def addressee(records: Records, player_id: int) -> tuple[KnownChat, Player, Texts] | None:
    """None for someone who has no chat that the bot may write to."""
    chat = await records.chats.of_player(player_id)
    if chat is None or not chat.open:
        return None
    player = await records.players.get(player_id)
    return chat, player, texts(player.language)
