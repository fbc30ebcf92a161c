"""/admin. For anyone but an operator in private, no handler here exists."""

from aiogram import Router

from bot.chat.moderation.callbacks import AdminCallback, AdminScreen
from bot.chat.moderation.screens import admin_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_command, add_page, by_operator, command


def register(routes: Router) -> None:
    add_command(routes, _menu, command("admin"), by_operator)
    add_page(routes, _menu, Tapped(AdminCallback, AdminScreen.MENU), by_operator)


async def _menu(visit: UpdateContext, _: object = None) -> Page:
    return admin_page(visit.texts)
