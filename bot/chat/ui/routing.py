"""Registering a menu or a page under its button, its command and its link."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.ui import links
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Linked, Tapped, command
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, page
from bot.i18n import Texts

#: Gives the menu's page, or None if it has answered in another way.
Opener = Callable[[UpdateContext], Awaitable[Page | None]]


def go_private_page(texts: Texts, links: Links, menu: Menu) -> Page:
    """For a group, about a menu that is nobody else's business."""
    key = InlineButton(texts(f"button-{menu}"), url=links.to_menu(menu))
    return page([texts("refused-private-only")], [[key]])


def add_menu(routes: Router, menu: Menu, opener: Opener, *, in_groups: bool = False) -> None:
    """Open it by its button, by the command of its name, and by its deep link."""

    async def open_here(visit: UpdateContext) -> Page | None:
        if visit.private or in_groups:
            return await opener(visit)
        return go_private_page(visit.texts, visit.links, menu)

    add_command(routes, open_here, command(menu))
    add_command(routes, open_here, command("start"), Linked(links.MENU + menu))
    add_menu_button(routes, menu, open_here)


def add_command(routes: Router, opener: Opener, *filters: Callable[..., Any]) -> None:
    async def answer(_: Message, visit: UpdateContext) -> None:
        if shown := await opener(visit):
            await visit.say(shown)

    routes.message.register(answer, *filters)


def add_menu_button(routes: Router, menu: Menu, opener: Opener) -> None:
    async def answer(_: CallbackQuery, tap: MenuCallback, visit: UpdateContext) -> None:
        if shown := await opener(visit):
            # In a group others may be reading the message whose button was tapped.
            await (visit.show if visit.private and not tap.keep else visit.say)(shown)

    routes.callback_query.register(answer, Tapped(MenuCallback, menu, field="menu"))


def add_page(
    routes: Router,
    opener: Callable[[UpdateContext, Any], Awaitable[Page]],
    *filters: Callable[..., Any],
) -> None:
    """For a button that turns its own message into a page. `opener` gets the button's data."""

    async def answer(_: CallbackQuery, tap: object, visit: UpdateContext) -> None:
        await visit.show(await opener(visit, tap))

    routes.callback_query.register(answer, *filters)


async def in_private(_: object, visit: UpdateContext) -> bool:
    """A filter for buttons that no group is ever shown."""
    return visit.private


async def in_group(_: object, visit: UpdateContext) -> bool:
    return not visit.private
