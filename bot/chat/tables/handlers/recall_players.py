"""Calling people back to a table. An edit makes no sound, so these are new messages."""

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.pacing import Priority
from bot.chat.tables.screens.table_browser import seat_lost_page
from bot.chat.ui.context import ChatServices, addressee
from bot.core.notices import SeatLost, StillThere
from bot.core.store import Transaction
from bot.core.tables.model import Table
from bot.i18n import Texts


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(StillThere, tell_still_there)
    parts.on_notice(SeatLost, tell_seat_lost)


async def tell_still_there(parts: ChatServices, tx: Transaction, news: StillThere) -> None:
    if found := await addressee(tx, news.player_id):
        screens = parts.delivery.screens
        # An open panel would hide the question.
        await screens.set_draft(tx, news.table, found[0], "")
        await screens.repost(tx, news.table, found[0], Priority.TURN)
    else:
        await _call_in_group(parts, tx, news.table, news.player_id, "come-still-there")


async def tell_seat_lost(parts: ChatServices, tx: Transaction, news: SeatLost) -> None:
    def compose(texts: Texts) -> OutgoingMessage:
        return OutgoingMessage(seat_lost_page(texts, news.table))

    if not await parts.send_to_player(tx, news.player_id, compose):
        await _call_in_group(parts, tx, news.table, news.player_id, "come-seat-lost")


async def _call_in_group(
    parts: ChatServices, tx: Transaction, table: Table, player_id: int, key: str
) -> None:
    if chat := await tx.chats.of_player(player_id):
        url = parts.links.to_table(table)
        await parts.delivery.prompts.post(tx, table, chat, key, url, f"seat:{table.id}", anew=True)
