"""The admins' panel: a group's language, its clock, and who may open tables."""

from dataclasses import replace

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery

from bot.chat.menus.command_menus import show_in_language
from bot.chat.tables.screens.options import clock_label, clock_words
from bot.chat.ui.buttons import language_rows, menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import InlineButton, Page, choice_button, choice_rows, lines, page
from bot.chat.ui.routing import Tapped, add_command, command
from bot.core.groups.model import Group
from bot.core.runtime.errors import RefusedError
from bot.core.tables.options import CLOCK_CHOICES
from bot.i18n import LANGUAGES, Texts


class GroupSettingCallback(CallbackData, prefix="s"):
    """One of a group's settings."""

    setting: str
    value: str


def group_settings_page(texts: Texts, group: Group, clock: int, *, done: bool = False) -> Page:
    """`clock` is what a new table gets now. Once the admin is `done`, only the summary stays."""

    def key(label: str, setting: str, value: object, chosen: bool) -> InlineButton:
        return choice_button(label, GroupSettingCallback(setting=setting, value=str(value)), chosen)

    openers = "admins" if group.admins_open_tables else "all"
    text = lines(
        texts("settings-title"),
        texts("settings-language", language=texts("language-name")),
        texts("settings-clock", clock=clock_words(texts, clock)),
        texts(f"settings-openers-{openers}"),
    )
    if done:
        return page([text], [[menu_button(texts, Menu.NEW_GAME)]])
    rows = [
        *language_rows(group.language, lambda c: GroupSettingCallback(setting="language", value=c)),
        *choice_rows([key(clock_label(texts, s), "clock", s, s == clock) for s in CLOCK_CHOICES]),
        [key(texts(f"choice-openers-{w}"), "openers", w, w == openers) for w in ("all", "admins")],
        [key(texts("button-done"), "panel", "done", chosen=False)],
    ]
    return page([text], rows)


def register(routes: Router) -> None:
    add_command(routes, _show_panel, command(Menu.SETTINGS))
    routes.callback_query.register(_choose, Tapped(GroupSettingCallback))


async def set_group_language(visit: UpdateContext, group: Group, code: str | None) -> None:
    if code is None or code not in LANGUAGES:
        raise RefusedError("no-such-option")
    visit.require_admin("admins-language")
    visit.group = replace(group, language=code)
    await visit.tx.groups.save(visit.group)
    await show_in_language(visit.parts, visit.tx, visit.chat, code)
    for listener in visit.parts.on_group_language if code != group.language else ():
        await listener(visit.tx, visit.chat)


async def _choose(_: CallbackQuery, tap: GroupSettingCallback, visit: UpdateContext) -> None:
    group = visit.require_admin("admins-only")
    match tap.setting, tap.value:
        case "language", code:
            await set_group_language(visit, group, code)
        case "clock", seconds if seconds in map(str, CLOCK_CHOICES):
            await visit.tx.groups.save(replace(group, turn_seconds=int(seconds)))
        case "openers", "all" | "admins":
            await visit.tx.groups.save(replace(group, admins_open_tables=tap.value == "admins"))
        case "panel", "done":
            pass
        case _:
            raise RefusedError("no-such-option")
    await _show_panel(visit, done=tap.setting == "panel")


async def _show_panel(visit: UpdateContext, *, done: bool = False) -> None:
    group = await visit.tx.groups.get(visit.require_admin("admins-only").id)
    clock = visit.service.lobbies.clock_in(group)
    await visit.show(group_settings_page(visit.texts, group, clock, done=done))
