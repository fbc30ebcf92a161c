"""The chat's side of tournaments."""

from functools import partial

from aiogram import Router

from bot.chat.tournaments.entrant_messages import EntrantMessages
from bot.chat.tournaments.group_messages import GroupMessages
from bot.chat.tournaments.handlers import browsing, entering, hosting, series, table_commands
from bot.chat.tournaments.pictures import TournamentPictures
from bot.chat.tournaments.redrawing import Redraws, follow_language, redraw
from bot.chat.ui.context import ChatServices


def router() -> Router:
    routes = Router(name=__name__)
    routes.message.outer_middleware(follow_language)
    routes.callback_query.outer_middleware(follow_language)
    parts = (entering, hosting, series, browsing, table_commands)
    routes.include_routers(*(part.router() for part in parts))
    return routes


def attach(parts: ChatServices) -> None:
    """Follow the core's news."""
    GroupMessages(parts)
    EntrantMessages(parts)
    TournamentPictures(parts)
    Redraws(parts)
    parts.delivery.reach.on_opened.append(partial(redraw, parts))
