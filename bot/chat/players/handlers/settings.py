"""Languages, a player's own settings, and the admins' panel."""

from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.menus.handlers import menu_page
from bot.chat.players.callbacks import GroupSettingCallback, LanguageCallback, PreferenceCallback
from bot.chat.players.redrawing import show_in_language
from bot.chat.players.screens.settings import group_settings_page
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Tapped, command
from bot.core.groups.model import Group
from bot.core.runtime.errors import RefusedError
from bot.core.tables.options import CLOCK_CHOICES
from bot.i18n import LANGUAGES, texts


def router() -> Router:
    routes = Router(name=__name__)
    routes.message.register(_language, command("language"))
    routes.message.register(_settings, command("settings"))
    routes.callback_query.register(_language_tap, Tapped(LanguageCallback))
    routes.callback_query.register(_group_setting, Tapped(GroupSettingCallback))
    routes.callback_query.register(_preference, Tapped(PreferenceCallback))
    return routes


async def _language(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    typed = (command.args or "").strip().casefold()
    for code in LANGUAGES:
        if typed in (code, texts(code)("language-name").casefold()):
            await _set_language(visit, code)
    await visit.say(menu_page(visit, Menu.LANGUAGE))


async def _language_tap(_: CallbackQuery, tap: LanguageCallback, visit: UpdateContext) -> None:
    await _set_language(visit, tap.language)
    await visit.show(menu_page(visit, Menu.LANGUAGE))


async def _set_language(visit: UpdateContext, code: str | None) -> None:
    if code not in LANGUAGES and not (code is None and visit.private):
        raise RefusedError("no-such-option")
    if visit.group is not None and code is not None:
        if not visit.is_admin():
            raise RefusedError("admins-language")
        visit.group = replace(visit.group, language=code)
        await visit.tx.groups.save(visit.group)
        await show_in_language(visit.parts, visit.tx, visit.chat, code)
    else:
        visit.sender = replace(visit.player, chosen_language=code)
        await visit.service.profiles.save(visit.tx, visit.sender)


async def _settings(_: Message, visit: UpdateContext) -> None:
    if visit.private:
        await visit.say(menu_page(visit, Menu.SETTINGS))
    else:
        await _show_panel(visit, _own_group(visit))


async def _group_setting(_: CallbackQuery, tap: GroupSettingCallback, visit: UpdateContext) -> None:
    group = _own_group(visit)
    match tap.setting, tap.value:
        case "language", code:
            await _set_language(visit, code)
        case "clock", seconds if seconds in map(str, CLOCK_CHOICES):
            await visit.tx.groups.save(replace(group, turn_seconds=int(seconds)))
        case "openers", "all" | "admins":
            await visit.tx.groups.save(replace(group, admins_open_tables=tap.value == "admins"))
        case "panel", "done":
            await _show_panel(visit, group, done=True)
            return
        case _:
            raise RefusedError("no-such-option")
    await _show_panel(visit, await visit.tx.groups.get(group.id))


async def _show_panel(visit: UpdateContext, group: Group, *, done: bool = False) -> None:
    clock = visit.service.lobbies.clock_in(group)
    await visit.show(group_settings_page(visit.texts, group, clock, done=done))


def _own_group(visit: UpdateContext) -> Group:
    if visit.group is None or not visit.is_admin():
        raise RefusedError("admins-only")
    return visit.group


async def _preference(_: CallbackQuery, tap: PreferenceCallback, visit: UpdateContext) -> None:
    visit.sender = await visit.service.profiles.choose(
        visit.tx, visit.player.id, tap.name, tap.value
    )
    await visit.show(menu_page(visit, tap.menu))
