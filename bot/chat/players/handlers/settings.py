"""/language and /settings. In a group they are the group's."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.chat.groups.settings import set_group_language
from bot.chat.players.callbacks import LanguageCallback, PreferenceCallback
from bot.chat.players.screens.settings import language_page, own_settings_page
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Tapped, command
from bot.chat.ui.page import Page
from bot.chat.ui.routing import add_command, add_menu_button, add_page, in_private
from bot.core.runtime.errors import RefusedError
from bot.i18n import LANGUAGES, texts


def register(routes: Router) -> None:
    routes.message.register(_language, command(Menu.LANGUAGE))
    add_menu_button(routes, Menu.LANGUAGE, _open_language)
    add_page(routes, _language_tap, Tapped(LanguageCallback))
    add_command(routes, _open_settings, command(Menu.SETTINGS), in_private)
    add_menu_button(routes, Menu.SETTINGS, _open_settings)
    add_preferences(routes, Menu.SETTINGS, _open_settings)


def add_preferences(
    routes: Router, menu: Menu, opener: Callable[[UpdateContext], Awaitable[Page]]
) -> None:
    """A preference's button on this menu saves the choice and shows the menu again."""

    async def choose(visit: UpdateContext, tap: PreferenceCallback) -> Page:
        profiles = visit.service.profiles
        visit.sender = await profiles.choose(visit.tx, visit.player.id, tap.name, tap.value)
        return await opener(visit)

    add_page(routes, choose, Tapped(PreferenceCallback, menu, field="menu"))


async def _open_settings(visit: UpdateContext) -> Page:
    if not visit.private:
        raise RefusedError("private-only")
    return own_settings_page(visit.texts, visit.player.preferences)


async def _open_language(visit: UpdateContext) -> Page:
    chosen = visit.group.language if visit.group else visit.player.chosen_language
    return language_page(visit.texts, chosen, private=visit.private)


async def _language(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    typed = (command.args or "").strip().casefold()
    for code in LANGUAGES:
        if typed in (code, texts(code)("language-name").casefold()):
            await _set_language(visit, code)
    await visit.say(await _open_language(visit))


async def _language_tap(visit: UpdateContext, tap: LanguageCallback) -> Page:
    await _set_language(visit, tap.language)
    return await _open_language(visit)


async def _set_language(visit: UpdateContext, code: str | None) -> None:
    if visit.group is not None:
        await set_group_language(visit, visit.group, code)
    elif code is None or code in LANGUAGES:
        visit.sender = replace(visit.player, chosen_language=code)
        await visit.service.profiles.save(visit.tx, visit.sender)
    else:
        raise RefusedError("no-such-option")
