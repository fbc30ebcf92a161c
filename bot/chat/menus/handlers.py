"""Home, help and rules."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.menus.rules import RulesCallback, table_rules_page, variant_rules_page
from bot.chat.menus.screens import help_page, home_page, introduction_page
from bot.chat.players.screens.settings import computer_page, language_page, own_settings_page
from bot.chat.tables.handlers.lookup import tables_meant
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Tapped, command
from bot.chat.ui.page import Page
from bot.chat.ui.words import variant_named
from bot.core.runtime.errors import RefusedError
from engine import Variant

_MENUS = (Menu.HOME, Menu.HELP, Menu.RULES, Menu.LANGUAGE, Menu.SETTINGS, Menu.COMPUTER)


def router() -> Router:
    routes = Router(name=__name__)
    routes.message.register(_command, command(Menu.HELP, Menu.COMPUTER))
    routes.message.register(_rules, command("rules"))
    routes.callback_query.register(_tap, Tapped(MenuCallback, *_MENUS, field="menu"))
    routes.callback_query.register(_rules_tab, Tapped(RulesCallback))
    return routes


def menu_page(visit: UpdateContext, menu: Menu) -> Page:
    texts, private = visit.texts, visit.private
    match menu:
        case Menu.HELP:
            return help_page(texts, visit.links, private=private)
        case Menu.RULES:
            return variant_rules_page(texts, _usual_variant(visit), private=private)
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


async def _command(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    await visit.say(menu_page(visit, Menu(command.command.lower())))


async def _tap(_: CallbackQuery, tap: MenuCallback, visit: UpdateContext) -> None:
    # In a group others may be reading the message whose button was tapped.
    answer = visit.show if visit.private and not tap.keep else visit.say
    await answer(menu_page(visit, tap.menu))


async def _rules(message: Message, command: CommandObject, visit: UpdateContext) -> None:
    texts, private = visit.texts, visit.private
    if command.args:
        await visit.say(variant_rules_page(texts, variant_named(command.args), private=private))
    elif tables := await tables_meant(visit, message, lambda t: t.has_seated(visit.player_id)):
        latest = max(tables, key=lambda table: table.active_at)
        await visit.say(table_rules_page(texts, latest, shown_here=True))
    else:
        await visit.say(menu_page(visit, Menu.RULES))


async def _rules_tab(_: CallbackQuery, tap: RulesCallback, visit: UpdateContext) -> None:
    await visit.show(variant_rules_page(visit.texts, tap.variant, private=visit.private))


def _usual_variant(visit: UpdateContext) -> Variant:
    if visit.group is None:
        return visit.player.preferences.variant
    return (visit.group.last_setup or visit.service.lobbies.default_setup).rules.variant
