"""Which updates a handler takes, and the usual ways to open a menu."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Router
from aiogram.enums import ChatType
from aiogram.filters import Command, CommandObject, Filter
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from bot.chat.ui import links
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, page
from bot.i18n import Texts

#: Gives the menu's page, or None if it has answered in another way.
Opener = Callable[[UpdateContext], Awaitable[Page | None]]

#: In a group these concern everyone. Any other menu is for whoever asked, where that works.
_FOR_ALL = (Menu.HOME, Menu.NEW_GAME, Menu.TOP, Menu.TOURNAMENTS, Menu.SETTINGS, Menu.LANGUAGE)


def command(*names: str) -> Command:
    return Command(*names, ignore_case=True)


async def has_arguments(_: Message, command: CommandObject) -> bool:
    return bool(command.args)


class Linked(Filter):
    """After `command("start")`: a deep link, in private, that begins with `prefix`.

    The handler gets the rest as `payload`.
    """

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    async def __call__(self, message: Message, command: CommandObject) -> bool | dict[str, str]:
        link = (command.args or "").strip()
        if message.chat.type != ChatType.PRIVATE or not link.startswith(self._prefix):
            return False
        return {"payload": link.removeprefix(self._prefix)}


class Tapped(Filter):
    """A button of this kind whose `act`, or other field, is one of `values`.

    The handler gets the data as `tap`.
    """

    def __init__(self, kind: type[CallbackData], *values: object, field: str = "act") -> None:
        self._kind = kind
        self._prefix = f"{kind.__prefix__}{kind.__separator__}"
        self._values = values
        self._field = field

    async def __call__(self, query: CallbackQuery) -> bool | dict[str, CallbackData]:
        data = query.data or ""
        if not data.startswith(self._prefix) and data != self._kind.__prefix__:
            return False
        try:
            tap = self._kind.unpack(data)
        except (TypeError, ValueError):
            return False
        if self._values and getattr(tap, self._field) not in self._values:
            return False
        return {"tap": tap}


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
    async def answer(_: Message, command: CommandObject, visit: UpdateContext) -> None:
        if shown := await opener(visit):
            await _say(visit, command.command.lower(), shown)

    routes.message.register(answer, *filters)


def add_menu_button(routes: Router, menu: Menu, opener: Opener) -> None:
    async def answer(_: CallbackQuery, tap: MenuCallback, visit: UpdateContext) -> None:
        if (shown := await opener(visit)) and visit.private and not tap.keep:
            await visit.show(shown)
        elif shown:
            # In a group others may be reading the message whose button was tapped.
            await _say(visit, menu, shown)

    routes.callback_query.register(answer, Tapped(MenuCallback, menu, field="menu"))


async def _say(visit: UpdateContext, menu: str, shown: Page) -> None:
    await (visit.say if menu in _FOR_ALL else visit.say_to_sender)(shown)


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


async def on_own_screen(_: object, visit: UpdateContext) -> bool:
    """For the buttons of a hand, which is in private or in an ephemeral message."""
    return visit.private or visit.on_own_message


async def in_group(_: object, visit: UpdateContext) -> bool:
    return not visit.private


async def by_operator(_: object, visit: UpdateContext) -> bool:
    """In private only. What fails this filter is answered like any unknown command or button."""
    return visit.private and visit.origin.user_id in visit.parts.operators
