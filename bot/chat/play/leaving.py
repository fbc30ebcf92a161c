"""/leave and /resign. The hand's own Resign button is with the hand's other taps."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.play.callbacks import ResignCallback
from bot.chat.play.screens.resign import resign_page
from bot.chat.tables.handlers.lookup import is_screen
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Tapped
from bot.core.play.moves import leaving_ends_game, require_present
from bot.core.play.view import table_view_of
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status, Table
from engine import Illegal, IllegalMoveError


def register(routes: Router) -> None:
    routes.callback_query.register(_resign_answer, Tapped(ResignCallback))


async def leave(visit: UpdateContext, table: Table) -> None:
    player = visit.player
    if table.status is not Status.PLAYING:
        await visit.service.lobbies.leave(visit.tx, table.id, player.id)
        # A group sees its lobby change; in private that may have scrolled away, or not be there.
        if visit.is_tap or visit.private:
            await visit.tell(lambda texts: texts("toast-left"))
    elif visit.is_tap and await is_screen(visit, table, visit.origin.message_id):
        # The lobby's Leave button, tapped just as the cards were dealt.
        raise RefusedError("already-started")
    else:
        await ask_to_resign(visit, table)


async def ask_to_resign(visit: UpdateContext, table: Table) -> None:
    table_view = await table_view_of(visit.tx, table.id, visit.player_id)
    if table_view is None or table_view.seat is None or table_view.view is None:
        raise RefusedError("not-seated")
    require_present(table, table_view.seat)
    if table_view.seat in table_view.view.out:
        raise IllegalMoveError(Illegal.SEAT_IS_OUT)
    ends = leaving_ends_game(table, table_view.view.out, table_view.seat)
    await visit.say(resign_page(visit.texts, table, visit.player, ends=ends))


async def _resign_answer(_: CallbackQuery, tap: ResignCallback, visit: UpdateContext) -> None:
    if tap.player != visit.player_id:
        raise RefusedError("not-your-question")
    table = await visit.tx.tables.get(tap.table)
    seat = table.number_of(tap.player) if table and table.status is Status.PLAYING else None
    if tap.confirmed and seat is None:
        visit.toast(visit.own_texts("refused-game-over"))
    elif tap.confirmed and seat is not None:
        await visit.service.play.leave(visit.tx, tap.table, seat)
    await visit.dismiss()
