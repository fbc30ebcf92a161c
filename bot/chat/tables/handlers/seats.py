"""Sitting down at a table, wherever the wish came from, and calling people back to it."""

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.pacing import Priority
from bot.chat.groups.bans import require_not_banned
from bot.chat.tables.screens.table_browser import seat_lost_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.services import ChatServices, addressee
from bot.core.notices import SeatLost, StillThere
from bot.core.store import Transaction
from bot.core.tables.admission import require_seat_for
from bot.core.tables.model import Side, Status, Table
from bot.i18n import Texts


def subscribe(parts: ChatServices) -> None:
    """An edit makes no sound, so people are called back by new messages."""
    parts.on_notice(StillThere, tell_still_there)
    parts.on_notice(SeatLost, tell_seat_lost)


async def tell_still_there(parts: ChatServices, tx: Transaction, news: StillThere) -> None:
    own = await tx.chats.of_player(news.player_id)
    screen = await tx.screens.get(news.table.id, own.id) if own else None
    if own and screen and screen.shown_in:
        await parts.delivery.group_hands.calls.for_seat(tx, news.table, own)
    elif found := await addressee(tx, news.player_id):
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


def has_seat_for(table: Table, player_id: int) -> bool:
    free = not table.is_full and not table.starting
    return table.status is Status.LOBBY and (free or table.number_of(player_id) is not None)


async def take_seat(visit: UpdateContext, table: Table, side: Side | None = None) -> None:
    """Someone whom no cards could reach is sent to the private chat, and seated on arrival."""
    player, here = visit.player, await visit.plays_here(table)
    if here and table.has_seated(player.id) and side is None and not _must_agree(table, player.id):
        await visit.show_hand_here(table)
        return
    unreachable = not (here or visit.own_chat.open)
    if unreachable and table.has_seated(player.id):
        await call_to_private(visit, table, "come-for-hand")
        return
    require_seat_for(table, player.id)
    if unreachable:
        await call_to_private(visit, table, "come-to-join", side)
        return
    if visit.group is None:
        await require_not_banned(visit, table)
    lobbies = visit.service.lobbies
    sit_down = lobbies.pick_side if side else lobbies.join
    table = await sit_down(visit.tx, table.id, player.id, side)
    await confirm_seat(visit, table)


def _must_agree(table: Table, player_id: int) -> bool:
    seat = table.seat_of(player_id)
    return seat is not None and seat.agreed is not None


async def confirm_seat(visit: UpdateContext, table: Table) -> None:
    """Tell the sender that they have a seat, and see to it that their cards can reach them."""
    if await visit.plays_here(table):
        visit.toast(visit.own_texts("toast-seated-here"))
        await visit.show_hand_here(table)
    elif not visit.own_chat.open:
        visit.toast(url=visit.links.to_table(table))
    elif table.status is Status.PLAYING:
        visit.toast(None if visit.private else visit.own_texts("toast-dealt"))
    elif not visit.private:
        visit.toast(visit.own_texts("toast-seated"))
    elif not visit.is_tap or await visit.tx.screens.get(table.id, visit.chat.id) is None:
        await visit.repost(table)


async def call_to_private(
    visit: UpdateContext, table: Table, key: str, side: Side | None = None
) -> None:
    await visit.prompt_to_start(key, visit.links.to_table(table, side), f"table:{table.id}")
