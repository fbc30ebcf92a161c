"""The chat's side of tournaments."""

from functools import partial

from aiogram import Router

from bot.chat.handlers.visit import Parts
from bot.chat.tournaments.boards import Boards
from bot.chat.tournaments.guides import Guides
from bot.chat.tournaments.handlers import browsing, entering, hosting, regulars, table_commands
from bot.chat.tournaments.pictures import Pictures
from bot.chat.tournaments.redrawing import Redraws, follow_language, redraw


def router() -> Router:
    routes = Router(name=__name__)
    routes.message.outer_middleware(follow_language)
    routes.callback_query.outer_middleware(follow_language)
    parts = (entering, hosting, regulars, browsing, table_commands)
    routes.include_routers(*(part.router() for part in parts))
    return routes


def attach(parts: Parts) -> None:
    """Follow the core's news."""
    Boards(parts)
    Guides(parts)
    Pictures(parts)
    Redraws(parts)
    parts.delivery.reach.on_opened.append(partial(redraw, parts))
