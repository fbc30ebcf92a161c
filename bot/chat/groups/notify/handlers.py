"""Asking for a group's notices, stopping them, and choosing quiet hours."""

from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.groups.callbacks import QuietHoursCallback, QuietPart, SubscriptionCallback
from bot.chat.groups.notify import screens
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_menu, add_page, command, in_group, in_private
from bot.core.groups.model import GroupSubscription, QuietHours
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.recurrence import ZONES

#: What may follow /notify, so that nobody has to remember which way it stands.
_WISHES = {
    **dict.fromkeys(("on", "вкл", "да"), True),
    **dict.fromkeys(("off", "stop", "выкл", "нет", "стоп"), False),
}


def register(routes: Router) -> None:
    routes.message.register(_switch, command(Menu.NOTIFY), in_group)
    add_menu(routes, Menu.NOTIFY, _own_page)
    routes.callback_query.register(_stop, Tapped(SubscriptionCallback), in_private)
    add_page(routes, _quiet_hours, Tapped(QuietHoursCallback), in_private)


async def _switch(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    rows, wish = visit.tx.online.subscriptions, (command.args or "").strip().casefold()
    group_id, player_id = visit.chat.group_id or 0, visit.player.id
    if wish and wish not in _WISHES:
        raise RefusedError("notify-usage")
    subscribed = any(one.group_id == group_id for one in await rows.of_player(player_id))
    if not _WISHES.get(wish, not subscribed):
        await rows.remove(group_id, player_id)
        await visit.tell(lambda texts: texts("notify-off"))
        return
    if not subscribed:
        await rows.save(GroupSubscription(group_id, player_id))
    shown = screens.subscribed_page(visit.texts, visit.links, reachable=visit.own_chat.open)
    await visit.say_to_sender(shown)


async def _own_page(visit: UpdateContext) -> Page:
    rows, player_id = visit.tx.online.subscriptions, visit.player.id
    groups = [await visit.tx.groups.get(one.group_id) for one in await rows.of_player(player_id)]
    return screens.subscriptions_page(visit.texts, groups, await rows.quiet_hours(player_id))


async def _stop(_: CallbackQuery, tap: SubscriptionCallback, visit: UpdateContext) -> None:
    await visit.tx.online.subscriptions.remove(tap.group, visit.player.id)
    visit.toast(visit.texts("toast-notify-off"))
    if tap.on_notice:
        await visit.dismiss()
    else:
        await visit.show(await _own_page(visit))


async def _quiet_hours(visit: UpdateContext, tap: QuietHoursCallback) -> Page:
    rows, player_id = visit.tx.online.subscriptions, visit.player.id
    hours = await rows.quiet_hours(player_id)
    if tap.part is QuietPart.OFF:
        hours = None
    elif tap.part is QuietPart.ZONE and tap.value in ZONES:
        hours = replace(hours, zone=tap.value) if hours else QuietHours(tap.value)
    elif tap.part is QuietPart.ZONE or hours is None:
        return screens.zones_page(visit.texts, hours, visit.service.clock.now())
    elif tap.value not in map(str, range(24)):
        return screens.hours_page(visit.texts, tap.part, getattr(hours, tap.part))
    elif tap.part is QuietPart.FIRST:
        hours = replace(hours, first=int(tap.value))
    else:
        hours = replace(hours, until=int(tap.value))
    if hours and hours.first == hours.until:
        raise RefusedError("quiet-hours-empty")
    await rows.set_quiet_hours(player_id, hours)
    return await _own_page(visit)
