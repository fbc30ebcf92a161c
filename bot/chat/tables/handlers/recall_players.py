"""Calling people back to a table. An edit makes no sound, so these are new messages."""

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.start_prompts import prompt_slot
from bot.chat.tables.screens.questions import come_to_chat_page
from bot.chat.tables.screens.table_browser import seat_lost_page
from bot.chat.ui.context import ChatServices
from bot.chat.ui.routing import addressee
from bot.core.notices import SeatLost, StillThere
from bot.core.store import Transaction
from bot.core.tables.changes import Change, require_table
from bot.core.tables.model import Table
from bot.i18n import texts


async def tell_still_there(parts: ChatServices, tx: Transaction, news: StillThere) -> None:
    if found := await addressee(tx, news.player_id):
        screens = parts.delivery.screens
        # An open panel would hide the question.
        await screens.set_draft(tx, news.table, found[0], "")
        await screens.repost(tx, news.table, found[0], Priority.TURN)
    else:
        await _call_in_group(parts, tx, news.table, news.player_id, "come-still-there")


async def tell_seat_lost(parts: ChatServices, tx: Transaction, news: SeatLost) -> None:
    if found := await addressee(tx, news.player_id):
        chat, _, words = found
        await parts.delivery.letters.write(
            tx, chat.id, OutgoingMessage(seat_lost_page(words, news.table))
        )
    else:
        await _call_in_group(parts, tx, news.table, news.player_id, "come-seat-lost")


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


async def _call_in_group(
    parts: ChatServices, tx: Transaction, table: Table, player_id: int, key: str
) -> None:
    group_chat = await tx.chats.of_group(table.group_id) if table.group_id else None
    own_chat = await tx.chats.of_player(player_id)
    if table.group_id is None or group_chat is None or own_chat is None:
        return
    words = texts((await tx.groups.get(table.group_id)).language)
    player, url = await tx.players.get(player_id), parts.links.to_table(table)
    mention = parts.delivery.reach.mentionable(table.group_id, own_chat)
    page = come_to_chat_page(words, key, player, mention, url)
    slot = prompt_slot(player_id, f"seat:{table.id}")
    note = OutgoingMessage(page, topic=table.topic, slot=slot, anew=True, about=player_id)
    await parts.delivery.letters.write(tx, group_chat.id, note)
