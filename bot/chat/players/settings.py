"""A player's own settings, and /language, which in a group sets the group's."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.chat.groups.settings import set_group_language
from bot.chat.menus.handlers import open_home
from bot.chat.players.callbacks import LanguageCallback, PreferenceCallback
from bot.chat.tables.screens.options import option_label
from bot.chat.ui.buttons import home_row, language_rows, menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import InlineButton, Page, Rows, button, choice_button, choice_rows, page
from bot.chat.ui.routing import Tapped, add_command, add_menu_button, add_page, command, in_private
from bot.core.players.model import Preferences
from bot.core.runtime.errors import RefusedError
from bot.i18n import LANGUAGES, Texts, texts

_SWITCHES = (
    ("sound_turn", "sound_reminder"),
    ("sound_result", "sound_invitations"),
    ("mute_reactions", "mute_invitations"),
    ("mute_announcements",),
    ("play_in_group",),
)


def language_page(texts: Texts, chosen: str | None, *, private: bool) -> Page:
    rows = language_rows(chosen, lambda code: LanguageCallback(language=code))
    follow = choice_button(texts("button-client-language"), LanguageCallback(), chosen is None)
    if not private:
        return page([texts("language-group")], [*rows, [menu_button(texts, Menu.NEW_GAME)]])
    return page([texts("language-private")], [*rows, [follow], home_row(texts)])


def own_settings_page(texts: Texts, wishes: Preferences) -> Page:
    def switch(name: str) -> InlineButton:
        state = wishes.chosen(name)
        other = "off" if state == "on" else "on"
        tap = PreferenceCallback(name=name, value=other, menu=Menu.SETTINGS)
        return button(texts(f"switch-{name}", state=state), tap)

    choices = ("variant", "hand_order", "cards_in_row")
    rows = [
        *(row for name in choices for row in preference_rows(texts, wishes, name, Menu.SETTINGS)),
        *([switch(name) for name in names] for names in _SWITCHES),
        [menu_button(texts, Menu.NAME), menu_button(texts, Menu.NOTIFY)],
        [*home_row(texts), menu_button(texts, Menu.LANGUAGE)],
    ]
    return page([texts("own-settings")], rows)


def preference_rows(texts: Texts, preferences: Preferences, name: str, menu: Menu) -> Rows:
    def key(value: str) -> InlineButton:
        tap = PreferenceCallback(name=name, value=value, menu=menu)
        return choice_button(
            _choice_label(texts, name, value), tap, value == preferences.chosen(name)
        )

    return choice_rows([key(value) for value in preferences.choices()[name]])


def _choice_label(texts: Texts, name: str, value: str) -> str:
    match name:
        case "computer_level":
            return texts(f"level-{value}")
        case "cards_in_row":
            return texts("choice-cards-in-row", count=int(value))
    return option_label(texts, "seats" if name == "computer_seats" else name, value)


def register(routes: Router) -> None:
    routes.message.register(_language, command(Menu.LANGUAGE))
    add_menu_button(routes, Menu.LANGUAGE, _open_language)
    add_page(routes, _language_tap, Tapped(LanguageCallback))
    add_command(routes, _open_settings, command(Menu.SETTINGS), in_private)
    add_menu_button(routes, Menu.SETTINGS, _open_settings)
    add_preferences(routes, Menu.SETTINGS, _open_settings)
    add_preferences(routes, Menu.HOME, open_home)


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
