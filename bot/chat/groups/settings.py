"""The admins' panel: a group's language and clock, who may open tables, order, and its posts."""

from dataclasses import replace
from typing import Any

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.groups.callbacks import GroupSettingCallback
from bot.chat.groups.posts import follow_zone, switch_post
from bot.chat.groups.screens import (
    QUIETEST,
    group_settings_page,
    order_page,
    posts_page,
    zones_page,
)
from bot.chat.menus.command_menus import show_in_language
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped, add_command, command
from bot.chat.ui.update_source import ADMIN_ROLES, UnknownRoleError
from bot.core.groups.model import GENERAL_TOPIC, Group
from bot.core.groups.posts import PostKind
from bot.core.runtime.errors import RefusedError
from bot.core.tables.options import CLOCK_CHOICES
from bot.core.tournaments.recurrence import ZONES
from bot.i18n import LANGUAGES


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
    await follow_zone(visit, visit.group)
    for listener in visit.parts.on_group_language if code != group.language else ():
        await listener(visit.tx, visit.chat)


async def _choose(_: CallbackQuery, tap: GroupSettingCallback, visit: UpdateContext) -> None:
    group, panel = visit.require_admin("admins-only"), "order"
    match tap.setting, tap.value:
        case "language", code:
            await set_group_language(visit, group, code)
            group, panel = visit.group or group, "games"
        case "clock", seconds if seconds in map(str, CLOCK_CHOICES):
            group, panel = replace(group, turn_seconds=int(seconds)), "games"
        case "openers", "all" | "admins":
            group, panel = replace(group, admins_open_tables=tap.value == "admins"), "games"
        case "only_topic", "on" if visit.origin.forum:
            group = replace(group, only_topic=visit.topic or GENERAL_TOPIC)
        case "only_topic", "off":
            group = replace(group, only_topic=None)
        case name, "on" | "off" if name in QUIETEST:
            group = _switched(group, {name: tap.value == "on"})
        case "quietest", "on" | "off":
            group = _switched(group, {n: q == (tap.value == "on") for n, q in QUIETEST.items()})
        case kind, "on" | "off" if kind in list(PostKind):
            await switch_post(visit, group, PostKind(kind), tap.value == "on")
            panel = "posts"
        case "zone", zone if zone in ZONES:
            group, panel = replace(group, zone=zone), "posts"
            await follow_zone(visit, group)
        case "panel", "games" | "order" | "posts" | "zones" | "done":
            panel = tap.value
        case _:
            raise RefusedError("no-such-option")
    await visit.tx.groups.save(group)
    await _show_panel(visit, panel)


def _switched(group: Group, switches: dict[str, Any]) -> Group:
    return replace(group, **switches)


async def _show_panel(visit: UpdateContext, panel: str = "games") -> None:
    group = await visit.tx.groups.get(visit.require_admin("admins-only").id)
    if panel == "order":
        group = await _with_own_role(visit, group)
        await visit.show(order_page(visit.texts, group, visit.topic, forum=visit.origin.forum))
    elif panel == "posts":
        posts = (await visit.tx.online.posts.of_group(group.id)).values()
        await visit.show(posts_page(visit.texts, group, [one.kind for one in posts if one.due_at]))
    elif panel == "zones":
        await visit.show(zones_page(visit.texts, group, visit.service.clock.now()))
    else:
        clock = visit.service.lobbies.clock_in(group)
        await visit.show(group_settings_page(visit.texts, group, clock, done=panel == "done"))


async def _with_own_role(visit: UpdateContext, group: Group) -> Group:
    """The bot may have been made an admin before it kept note of that."""
    own = visit.chat.id, visit.parts.delivery.bot.id
    if own not in visit.roles:
        raise UnknownRoleError(*own)
    if visit.roles[own] is not None:
        group = replace(group, bot_is_admin=visit.roles[own] in ADMIN_ROLES)
        await visit.tx.groups.save(group)
    return group
