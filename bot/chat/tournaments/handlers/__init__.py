"""The commands, links and buttons of tournaments."""

from aiogram import Router

from bot.chat.tournaments.handlers import browsing, entering, hosting, table_commands


def register(routes: Router) -> None:
    for module in (entering, hosting, browsing, table_commands):
        module.register(routes)
