"""The rematch: asking for one, declining it, and telling the others of it."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.delivery.pacing import Priority
from bot.chat.groups.bans import require_not_banned
from bot.chat.tables.callbacks import OpenTableAction, OpenTableCallback, TableAction
from bot.chat.tables.handlers.lookup import add_table_button
from bot.chat.tables.handlers.seats import confirm_seat
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped, on_own_screen
from bot.chat.ui.services import ChatServices, addressee
from bot.chat.ui.update_source import ADMIN_ROLES
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.changes import Change, require_table
from bot.core.tables.consent import changed_options
from bot.core.tables.model import Status, Table
from bot.core.tables.rematch import live_rematch_of
from bot.core.tables.sides import sides_changed


def register(routes: Router) -> None:
    add_table_button(routes, TableAction.REMATCH, ask_rematch)
    taps = routes.callback_query
    taps.register(_ask_from_picture, Tapped(OpenTableCallback, OpenTableAction.REMATCH))
    taps.register(_decline, Tapped(OpenTableCallback, OpenTableAction.DECLINE), on_own_screen)


def subscribe(parts: ChatServices) -> None:
    parts.service.changes.watch(partial(watch_rematches, parts), moves=False)


async def ask_rematch(visit: UpdateContext, table: Table) -> None:
    belongs = table.number_of(visit.player_id) or visit.player_id in table.queue
    if visit.private and not belongs:
        raise RefusedError("rematch-for-players")
    if visit.private:
        await require_not_banned(visit, table)
    admin = await _opens_as_admin(visit, table)
    lobby = await visit.service.lobbies.rematch(visit.tx, table.id, visit.player.id, admin=admin)
    if not lobby.has_seated(visit.player_id):
        only_sides = not changed_options(table.setup, lobby.setup) and sides_changed(table, lobby)
        visit.toast(visit.own_texts(f"toast-{'sides' if only_sides else 'options'}-changed"))
        await visit.repost(lobby)
    elif visit.private and lobby.status is Status.LOBBY:
        await visit.repost(lobby)
    else:
        await confirm_seat(visit, lobby)


async def _opens_as_admin(visit: UpdateContext, table: Table) -> bool:
    """Telegram is asked only where it matters: anyone may sit down at a rematch that is open."""
    tx, group_id = visit.tx, table.group_id
    if group_id is None or await live_rematch_of(tx, table, visit.player_id):
        return False
    if not (await tx.groups.get(group_id)).admins_open_tables:
        return False
    if not visit.private:
        return visit.is_admin()
    chat = await tx.chats.of_group(group_id)
    return chat is not None and visit.role_in(chat.id) in ADMIN_ROLES


async def _ask_from_picture(_: CallbackQuery, tap: OpenTableCallback, visit: UpdateContext) -> None:
    table = await require_table(visit.tx, tap.table)
    if visit.group is None or table.group_id != visit.group.id:
        raise RefusedError("old-button")
    await ask_rematch(visit, table)


async def _decline(_: CallbackQuery, tap: OpenTableCallback, visit: UpdateContext) -> None:
    lobby = await require_table(visit.tx, tap.table)
    seat = lobby.seat_of(visit.player_id)
    if lobby.status is not Status.LOBBY or seat is None or not seat.offered:
        raise RefusedError("old-button")
    await visit.service.lobbies.leave(visit.tx, lobby.id, seat.player_id)
    visit.toast(visit.texts("toast-rematch-declined"))


async def watch_rematches(parts: ChatServices, tx: Transaction, change: Change) -> None:
    """Outside a group nothing else tells those who have looked away that a rematch waits."""
    before, table = change.before, change.after
    if before is None or table.group_id or table.rematch_id in (None, before.rematch_id):
        return
    asker_id = (await require_table(tx, table.rematch_id or 0)).host_id
    for seat in table.seats:
        if seat.player_id == asker_id or not (found := await addressee(tx, seat.player_id)):
            continue
        chat, player, _ = found
        away = parts.delivery.reach.attention.is_away(chat.id, table.id)
        on_web = parts.service.presence.is_on_web(player.id, table.id)
        if away and not on_web and not player.preferences.mute_invitations:
            await parts.delivery.screens.repost(tx, table, chat, Priority.WATCHING)
