"""/hand, /leave and /resign. The hand's own Resign button is with the hand's other taps."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.pacing import Priority
from bot.chat.play.callbacks import ResignCallback
from bot.chat.tables.handlers.lookup import is_screen
from bot.chat.tables.handlers.seats import call_to_private
from bot.chat.tables.screens.questions import resign_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped, command
from bot.core.play.moves import leaving_ends_game, require_present
from bot.core.play.view import table_view_of
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status, Table
from engine import Illegal, IllegalMoveError


def register(routes: Router) -> None:
    routes.message.register(_hand, command("hand"))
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


async def bring_hands(visit: UpdateContext, tables: list[Table]) -> None:
    """Send the sender's hands again. One that awaits their move comes last, where they look."""

    def urgency(table: Table) -> tuple[bool, bool]:
        seat = table.seat_of(visit.player_id)
        return table.status is Status.PLAYING, seat is not None and seat.turn is not None

    for table in sorted(tables, key=urgency):
        # Equally urgent screens go out in the order given.
        await visit.parts.delivery.screens.repost(visit.tx, table, visit.own_chat, Priority.TURN)


async def _hand(_: Message, visit: UpdateContext) -> None:
    tables = await visit.tx.tables.live_of_player(visit.player.id)
    if visit.group is not None:
        tables = [table for table in tables if table.group_id == visit.group.id]
    if not tables:
        raise RefusedError("no-table-of-yours")
    if await visit.plays_here(tables[-1]):
        for table in tables:
            await visit.show_hand_here(table)
        if not (visit.origin.is_ephemeral or (visit.group and visit.group.bot_is_admin)):
            # Only a tap lets the bot send it, so the button is brought within reach.
            await visit.repost(tables[-1])
    elif visit.own_chat.open:
        await bring_hands(visit, tables)
    else:
        await call_to_private(visit, tables[-1], "come-for-hand")
