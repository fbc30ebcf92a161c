"""Picking a side at a team table, for oneself or for a computer."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.tables.callbacks import ComputerSideCallback, SideCallback
from bot.chat.tables.handlers.lookup import acts_as_admin, tapped_table
from bot.chat.tables.handlers.seats import confirm_seat, take_seat
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped
from bot.core.tables.model import Status


def register(routes: Router) -> None:
    routes.callback_query.register(_pick_side, Tapped(SideCallback))
    routes.callback_query.register(_computer_side, Tapped(ComputerSideCallback))


async def _pick_side(_: CallbackQuery, tap: SideCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    seat = table.seat_of(visit.player.id)
    if seat is None or (seat.held and not visit.own_chat.open):
        await take_seat(visit, table, tap.side)
        return
    table = await visit.service.lobbies.pick_side(visit.tx, table.id, visit.player.id, tap.side)
    seat = table.seat_of(visit.player.id)
    if seat is not None and seat.side is not tap.side and table.status is Status.LOBBY:
        visit.toast(visit.own_texts("toast-swap-offered"))
    elif table.status is Status.LOBBY:
        visit.toast(visit.own_texts("toast-side", side=str(tap.side or "drawn")))
    else:
        await confirm_seat(visit, table)


async def _computer_side(_: CallbackQuery, tap: ComputerSideCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    admin = acts_as_admin(visit, table)
    await visit.service.lobbies.add_computer(
        visit.tx, table.id, visit.player_id, tap.level, admin=admin, side=tap.side
    )
