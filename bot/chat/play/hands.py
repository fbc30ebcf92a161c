"""/hand: bringing a player's hands to the bottom of their private chat."""

from aiogram import Router
from aiogram.types import Message

from bot.chat.delivery.pacing import Priority
from bot.chat.tables.handlers.seats import call_to_private
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import command
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status, Table


def register(routes: Router) -> None:
    routes.message.register(_hand, command("hand"))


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
    if visit.own_chat.open:
        await bring_hands(visit, tables)
    else:
        await call_to_private(visit, tables[-1], "come-for-hand")
