"""/computer: choosing the level, the variant and the seats of a game against the computer."""

from aiogram import Router

from bot.chat.computer.callbacks import PlayComputerCallback
from bot.chat.players.settings import add_preferences, preference_rows
from bot.chat.ui.buttons import home_row
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import command
from bot.chat.ui.page import Page, Style, button, lines, page
from bot.chat.ui.routing import add_command, add_menu_button
from bot.core.players.preferences import Preferences
from bot.core.runtime.errors import RefusedError
from bot.i18n import Texts


def register(routes: Router) -> None:
    add_command(routes, open_computer_menu, command(Menu.COMPUTER))
    add_menu_button(routes, Menu.COMPUTER, open_computer_menu)
    add_preferences(routes, Menu.COMPUTER, open_computer_menu)


async def open_computer_menu(visit: UpdateContext) -> Page:
    if not visit.private:
        raise RefusedError("private-only")
    return computer_page(visit.texts, visit.player.preferences)


def computer_page(texts: Texts, wishes: Preferences) -> Page:
    about = lines(
        texts(f"about-level-{wishes.computer_level}"), texts(f"about-variant-{wishes.variant}")
    )
    choices = ("computer_level", "variant", "computer_seats")
    deal = button(texts("button-deal"), PlayComputerCallback(), Style.SUCCESS)
    rows = [row for name in choices for row in preference_rows(texts, wishes, name, Menu.COMPUTER)]
    return page([texts("computer-title"), about], [*rows, [*home_row(texts), deal]])
