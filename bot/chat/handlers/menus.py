"""Home, help and rules."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.handlers.filters import Tapped, command
from bot.chat.handlers.finding import tables_meant
from bot.chat.handlers.visit import Visit
from bot.chat.page import Page
from bot.chat.screens.menus import help_page, home_page, introduction_page
from bot.chat.screens.rules import table_rules_page, variant_rules_page
from bot.chat.screens.settings import computer_page, language_page, own_settings_page
from bot.chat.taps import Menu, MenuTap, RulesTap
from bot.chat.variant_words import variant_named
from bot.core.runtime.errors import RefusedError
from engine import Variant

_MENUS = (Menu.HOME, Menu.HELP, Menu.RULES, Menu.LANGUAGE, Menu.SETTINGS, Menu.COMPUTER)


def router() -> Router:
    routes = Router(name=__name__)
    routes.message.register(_command, command(Menu.HELP, Menu.COMPUTER))
    routes.message.register(_rules, command("rules"))
    routes.callback_query.register(_tap, Tapped(MenuTap, *_MENUS, field="menu"))
    routes.callback_query.register(_rules_tab, Tapped(RulesTap))
    return routes


def menu_page(visit: Visit, menu: Menu) -> Page:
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


async def _command(_: Message, command: CommandObject, visit: Visit) -> None:
    await visit.say(menu_page(visit, Menu(command.command.lower())))


async def _tap(_: CallbackQuery, tap: MenuTap, visit: Visit) -> None:
    # In a group others may be reading the message whose button was tapped.
    answer = visit.show if visit.private and not tap.keep else visit.say
    await answer(menu_page(visit, tap.menu))


async def _rules(message: Message, command: CommandObject, visit: Visit) -> None:
    texts, private = visit.texts, visit.private
    if command.args:
        await visit.say(variant_rules_page(texts, variant_named(command.args), private=private))
    elif tables := await tables_meant(visit, message, lambda t: t.has_seated(visit.player_id)):
        latest = max(tables, key=lambda table: table.active_at)
        await visit.say(table_rules_page(texts, latest, shown_here=True))
    else:
        await visit.say(menu_page(visit, Menu.RULES))


async def _rules_tab(_: CallbackQuery, tap: RulesTap, visit: Visit) -> None:
    await visit.show(variant_rules_page(visit.texts, tap.variant, private=visit.private))


def _usual_variant(visit: Visit) -> Variant:
    if visit.group is None:
        return visit.player.preferences.variant
    return (visit.group.last_setup or visit.service.lobbies.default_setup).rules.variant
