"""What a seat does at its table over the socket."""

from bot.core.play.selection import choice_of
from bot.core.runtime.errors import RefusedError
from bot.core.store import Records
from bot.core.tables.model import Table
from bot.web.api.play import choice_info
from bot.web.server.context import RequestContext
from bot.web.socket.frames import ReplyFrame, SelectReply
from bot.web.socket.messages import MakeMove, Select, Withdraw


async def answer_at_table(
    visit: RequestContext, table: Table, message: Select | MakeMove | Withdraw
) -> ReplyFrame:
    visit.site.attendance.acted(visit.player.id, table)
    if isinstance(message, Select):
        seen = await visit.sight(table.id)
        choice = choice_of(seen, message.cards, message.covers)
        fault = visit.texts(f"illegal-{choice.fault}") if choice.fault else None
        return SelectReply(
            id=message.id, version=seen.table.version, choice=choice_info(choice), fault=fault
        )
    play = visit.service.play
    async with visit.transaction() as tx:
        seat = await _own_seat(tx, table.id, visit.player.id)
        if isinstance(message, Withdraw):
            await play.withdraw(tx, table.id, seat)
        elif message.seat == seat:
            await play.move(tx, table.id, seat, message.move, message.version)
        else:
            raise RefusedError("not-your-seat")
    return ReplyFrame(id=message.id)


async def _own_seat(records: Records, table_id: int, player_id: int) -> int:
    table = await records.tables.get(table_id)
    if table is None or (seat := table.number_of(player_id)) is None:
        raise RefusedError("not-your-seat")
    return seat
