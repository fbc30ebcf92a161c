"""Buttons that many menus share."""

from bot.chat.page import Button, Style, button
from bot.chat.taps import Menu, MenuTap
from bot.i18n import Texts


def menu_key(texts: Texts, menu: Menu, style: Style | None = None) -> Button:
    return button(texts(f"button-{menu}"), MenuTap(menu=menu), style)


def home_row(texts: Texts) -> list[Button]:
    return [menu_key(texts, Menu.HOME)]
