"""Keeping what Telegram says of a group's bans, which the web table cannot ask it."""

from aiogram.enums import ChatMemberStatus

from bot.chat.ui.context import UpdateContext
from bot.chat.ui.render_context import NOT_WATCHING, WATCHING
from bot.chat.ui.update_source import NO_ADMIN
from bot.core.groups.bans import is_shut_out
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status, Table


async def is_banned(visit: UpdateContext, group_id: int | None) -> bool:
    """Telegram knows best, but tells a bot that is no admin only if it likes."""
    if group_id is None:
        return False
    chat = await visit.tx.chats.of_group(group_id)
    if chat is not None and visit.private and (role := visit.role_in(chat.id)):
        return role == ChatMemberStatus.KICKED
    return await visit.tx.groups.is_banned(group_id, visit.player.id)


async def require_not_banned(visit: UpdateContext, table: Table) -> None:
    if await is_banned(visit, table.group_id):
        raise RefusedError("banned")


async def note_bans(visit: UpdateContext) -> None:
    """A bot that is no admin is not told of bans, so each answer about a member counts."""
    group, sender = visit.group, visit.sender
    if group and sender and await visit.tx.groups.is_banned(group.id, sender.id):
        # They are back in the group, so the ban may have been lifted.
        visit.role_in(visit.chat.id)
    for (chat_id, user_id), role in visit.roles.items():
        chat = await visit.tx.chats.get(chat_id)
        if chat and chat.group_id and role not in (None, NO_ADMIN):
            await set_banned(visit, chat.group_id, user_id, role == ChatMemberStatus.KICKED)


async def set_banned(visit: UpdateContext, group_id: int, user_id: int, banned: bool) -> None:
    """A ban ends a person's part in the group, but for a running game that is no tournament's."""
    tx, chat = visit.tx, await visit.tx.chats.get(user_id)
    if chat is None or chat.player_id is None:
        return
    await tx.groups.set_banned(group_id, chat.player_id, banned)
    if not banned:
        return
    await tx.online.subscriptions.remove(group_id, chat.player_id)
    for state in await tx.tournaments.live_in_group(group_id):
        if state.takes_part(chat.player_id):
            await visit.parts.tournaments.entries.withdraw(tx, state.tournament.id, chat.player_id)
    for table in await tx.tables.live_in_group(group_id):
        screen = await tx.screens.get(table.id, chat.id)
        if screen and screen.draft == WATCHING:
            await visit.parts.delivery.screens.set_draft(tx, table, chat, NOT_WATCHING)
        await _clear_lobby(visit, group_id, table.id)
    await visit.service.seat_queues.review(tx)


async def _clear_lobby(visit: UpdateContext, group_id: int, table_id: int) -> None:
    """Of the banned, and of guests, any of whom may be the same person."""
    tx = visit.tx
    while (table := await tx.tables.get(table_id)) and table.status is Status.LOBBY:
        people = [seat.player_id for seat in table.seats if not seat.computer]
        if not (out := [one for one in people if await is_shut_out(tx, group_id, one)]):
            return
        await visit.service.lobbies.leave(tx, table_id, out[0])
