"""How chat features used to plug in: a router each, and one function for six menus."""

from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module
from typing import Any

from aiogram import Router
from aiogram.types import TelegramObject

from bot.chat.computer.handlers import computer_page
from bot.chat.dispatcher import SUBSCRIBERS
from bot.chat.menus import fallback
from bot.chat.menus.handlers import usual_variant
from bot.chat.menus.rules import variant_rules_page
from bot.chat.menus.screens import help_page, home_page, introduction_page
from bot.chat.players.settings import language_page, own_settings_page
from bot.chat.social.friend_screens import friends_page, player_page
from bot.chat.tournaments import redrawing
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.services import ChatServices
from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError
from bot.core.social.contacts import Contacts
from bot.core.social.model import Relation
from bot.core.social.player_profile import PlayerProfile
from bot.i18n import Texts

#: No number of conflicts stops an established poller any longer.
CONFLICTS_A_MINUTE = 4


def _router_of(*names: str) -> Callable[[], Router]:
    def router() -> Router:
        routes = Router()
        for name in names:
            import_module(f"bot.chat.{name}").register(routes)
        return routes

    return router


advice = _router_of("computer.handlers")
group_life = _router_of("groups.membership")
hand = _router_of("play.handlers")
lobby = _router_of("tables.handlers.lobby")
menus = _router_of("menus.handlers", "computer.handlers")
settings = _router_of("players.settings", "groups.settings")
start = _router_of("menus.handlers")
tables = _router_of("tables.handlers.commands", "tables.handlers.rematch", "play.commands")
online = _router_of(
    "players.names",
    "matchmaking.handlers",
    "tables.handlers.table_browser",
    "social.reactions",
    "social.handlers",
    "ratings",
    "history.handlers",
    "players.privacy",
    "players.linking",
    "social.inline_mode",
)
tournaments = _router_of("tournaments.handlers")
browsing = _router_of("tournaments.handlers.browsing")
entering = _router_of("tournaments.handlers.entering")
hosting = _router_of("tournaments.handlers.hosting")
regulars = _router_of("tournaments.handlers.browsing")
table_commands = _router_of("tournaments.handlers.table_commands")


def leftovers() -> Router:
    routes = Router()
    fallback.register(routes)
    return routes


def attach(parts: ChatServices) -> None:
    """All but tournaments, which had their own."""
    for module in SUBSCRIBERS:
        if module is not redrawing:
            module.subscribe(parts)


async def follow_language(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """Setting a group's language now redraws its tournaments by itself."""
    return await handler(event, data)


def menu_page(visit: UpdateContext, menu: Menu) -> Page:
    texts, private = visit.texts, visit.private
    match menu:
        case Menu.HELP:
            return help_page(texts, visit.links, private=private)
        case Menu.RULES:
            return variant_rules_page(texts, usual_variant(visit), private=private)
        case Menu.LANGUAGE:
            chosen = visit.group.language if visit.group else visit.player.chosen_language
            return language_page(texts, chosen, private=private)
        case Menu.HOME if private:
            return home_page(texts, visit.links, overloaded=visit.parts.delivery.lanes.overloaded)
        case Menu.HOME:
            return introduction_page(texts)
        case Menu.SETTINGS if private:
            return own_settings_page(texts, visit.player.preferences)
        case Menu.COMPUTER if private:
            return computer_page(texts, visit.player.preferences)
    raise RefusedError("private-only")


def opponents_page(texts: Texts, people: Sequence[Player]) -> Page:
    return friends_page(texts, Contacts(opponents=people))


def person_page(texts: Texts, person: Player) -> Page:
    return player_page(texts, PlayerProfile(person, Relation.PLAYED, met=True))
