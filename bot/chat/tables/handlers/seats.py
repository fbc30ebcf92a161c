"""Sitting down at a table, wherever the wish came from."""

from aiogram.enums import ChatMemberStatus

from bot.chat.delivery.start_prompts import prompt_slot
from bot.chat.tables.screens.questions import come_to_chat_page
from bot.chat.ui.context import UpdateContext
from bot.core.runtime.errors import RefusedError
from bot.core.tables.admission import require_seat_for
from bot.core.tables.model import Status, Table


async def take_seat(visit: UpdateContext, table: Table) -> None:
    """Someone whom the bot cannot write to is sent to it, and seated on arrival."""
    player = visit.player
    if not visit.own_chat.open and table.has_seated(player.id):
        await call_to_private(visit, table, "come-for-hand")
        return
    require_seat_for(table, player.id)
    if not visit.own_chat.open:
        await call_to_private(visit, table, "come-to-join")
        return
    if visit.group is None:
        await require_not_banned(visit, table)
    table = await visit.service.lobbies.join(visit.tx, table.id, player.id)
    await seated(visit, table)


async def seated(visit: UpdateContext, table: Table) -> None:
    """Tell the sender that they have a seat, and see to it that their cards can reach them."""
    if not visit.own_chat.open:
        visit.toast(url=visit.links.to_table(table))
    elif table.status is Status.PLAYING:
        visit.toast(None if visit.private else visit.own_texts("toast-dealt"))
    elif not visit.private:
        visit.toast(visit.own_texts("toast-seated"))
    elif not visit.is_tap or await visit.tx.screens.get(table.id, visit.chat.id) is None:
        await visit.repost(table)


async def call_to_private(visit: UpdateContext, table: Table, key: str) -> None:
    url, player = visit.links.to_table(table), visit.player
    if visit.is_tap:
        visit.toast(url=url)
    else:
        page = come_to_chat_page(visit.texts, key, player, visit.own_chat.id, url)
        slot = prompt_slot(player.id, f"table:{table.id}")
        await visit.say(page, once=slot, slot=slot)


async def require_not_banned(visit: UpdateContext, table: Table) -> None:
    """Telegram knows best, but tells a bot that is no admin only if it likes."""
    chat = await visit.tx.chats.of_group(table.group_id) if table.group_id else None
    if chat is None or chat.group_id is None:
        return
    role = visit.role_in(chat.id)
    if role is None:
        banned = await visit.tx.groups.is_banned(chat.group_id, visit.player.id)
    else:
        banned = role == ChatMemberStatus.KICKED
    if banned:
        raise RefusedError("banned")
