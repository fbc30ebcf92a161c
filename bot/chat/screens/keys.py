"""Buttons that many menus share."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData

from bot.chat.page import Button, Style, button
from bot.chat.taps import DoorAct, DoorTap, Menu, MenuTap
from bot.core.tables.model import Table
from bot.i18n import Texts


def menu_key(texts: Texts, menu: Menu, style: Style | None = None, *, keep: bool = False) -> Button:
    return button(texts(f"button-{menu}"), MenuTap(menu=menu, keep=keep), style)


def home_row(texts: Texts) -> list[Button]:
    return [menu_key(texts, Menu.HOME)]


def back_row(texts: Texts, tap: CallbackData) -> list[Button]:
    return [button(texts("button-back"), tap), *home_row(texts)]


def play_row(texts: Texts) -> list[Button]:
    return [*home_row(texts), menu_key(texts, Menu.PLAY, Style.PRIMARY)]


def watch_key(texts: Texts, table: Table) -> Button:
    """Only for someone who may have the table's link."""
    tap = DoorTap(table=table.id, act=DoorAct.WATCH, token=table.token)
    return button(texts("button-watch"), tap)


def pager(number: int, pages: int, tap_for: Callable[[int], CallbackData]) -> list[Button]:
    """Round and round, so that both arrows keep their places. Empty for a single page."""
    if pages < 2:
        return []
    before, after = (number - 1) % pages, (number + 1) % pages
    middle = button(f"{number + 1} / {pages}", tap_for(number))
    return [button("◀", tap_for(before)), middle, button("▶", tap_for(after))]
