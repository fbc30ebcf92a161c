"""Play here: the button that shows a player's hand inside the group."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.play.callbacks import PlayHereCallback
from bot.chat.tables.handlers.lookup import table_of_chat
from bot.chat.tables.handlers.seats import take_seat
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped, in_group
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status


def register(routes: Router) -> None:
    routes.callback_query.register(_play_here, Tapped(PlayHereCallback), in_group)


async def _play_here(_: CallbackQuery, tap: PlayHereCallback, visit: UpdateContext) -> None:
    """In a lobby it also takes a seat."""
    table, player_id = await table_of_chat(visit, tap.table), visit.player.id
    if not table.is_live:
        raise RefusedError("game-over" if table.deal_hash else "table-closed")
    if table.status is Status.PLAYING and not table.has_seated(player_id):
        raise RefusedError("no-hand-here")
    if not visit.parts.delivery.ephemeral.available:
        visit.toast(url=visit.links.to_table(table))
        return
    visit.sender = await visit.service.profiles.choose(visit.tx, player_id, "play_in_group", "on")
    seat = table.seat_of(player_id)
    # The button is also on messages that show no options, so it is no yes to changed ones.
    if seat is not None and (not seat.held or seat.agreed):
        await visit.show_hand_here(table)
    else:
        await take_seat(visit, table)
