"""Changes in chats: the bot or a member comes or goes, a topic reopens, a group is upgraded."""

from dataclasses import replace

from aiogram import Router
from aiogram.enums import ChatMemberStatus
from aiogram.types import ChatMemberRestricted, ChatMemberUnion, ChatMemberUpdated, Message

from bot.chat.groups.bans import set_banned
from bot.chat.menus.screens import introduction_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.update_source import ADMIN_ROLES, UnknownRoleError
from bot.core.tables.model import Status

_GONE = (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED)


def register(routes: Router) -> None:
    routes.my_chat_member.register(_own_status)
    routes.chat_member.register(_member_status)
    routes.message.register(_service_message, _is_service_message)


async def _is_service_message(_: Message, visit: UpdateContext) -> bool:
    return not visit.private and not visit.origin.is_request


async def _own_status(change: ChatMemberUpdated, visit: UpdateContext) -> None:
    reach, member = visit.parts.delivery.reach, change.new_chat_member
    if change.chat.id != visit.chat.id:
        # About the group's id from before its upgrade.
        return
    if visit.group is not None:
        visit.group = replace(visit.group, bot_is_admin=member.status in ADMIN_ROLES)
        await visit.tx.groups.save(visit.group)
    muted = isinstance(member, ChatMemberRestricted) and not member.can_send_messages
    if _is_gone(member) or muted:
        await reach.shut(visit.tx, visit.chat.id)
        return
    await reach.opened(visit.tx, visit.chat)
    if _is_gone(change.old_chat_member) and not visit.private:
        await visit.say(introduction_page(visit.texts))


async def _member_status(change: ChatMemberUpdated, visit: UpdateContext) -> None:
    member = change.new_chat_member
    if visit.group is None:
        return
    banned = member.status == ChatMemberStatus.KICKED
    await set_banned(visit, visit.group.id, member.user.id, banned)
    if _is_gone(member):
        await _free_seats(visit, member.user.id)


async def _service_message(message: Message, visit: UpdateContext) -> None:
    reach = visit.parts.delivery.reach
    if message.migrate_to_chat_id:
        await reach.moved(visit.tx, message.chat.id, message.migrate_to_chat_id)
    elif message.forum_topic_reopened:
        await reach.opened(visit.tx, visit.chat, visit.topic)
    elif message.left_chat_member:
        await _member_left(visit, message.left_chat_member.id)


async def _member_left(visit: UpdateContext, user_id: int) -> None:
    member, removed = (visit.chat.id, user_id), user_id != visit.origin.user_id
    if removed and member not in visit.roles and await visit.tx.chats.get(user_id):
        # Only Telegram's answer tells a removal from a ban.
        raise UnknownRoleError(*member)
    await _free_seats(visit, user_id)


async def _free_seats(visit: UpdateContext, user_id: int) -> None:
    """Someone who is gone loses the group's lobbies, queues and notices, but can finish a game."""
    chat = await visit.tx.chats.get(user_id)
    if visit.group is None or chat is None or chat.player_id is None:
        return
    await visit.parts.delivery.group_hands.member_left(visit.tx, visit.chat, chat)
    await visit.tx.online.subscriptions.remove(visit.group.id, chat.player_id)
    for table in await visit.tx.tables.with_queue(chat.player_id):
        if table.group_id == visit.group.id and chat.player_id in table.queue:
            await visit.service.seat_queues.leave(visit.tx, table.id, chat.player_id)
    for table in await visit.tx.tables.live_of_player(chat.player_id):
        if table.group_id == visit.group.id and table.status is Status.LOBBY:
            await visit.service.lobbies.leave(visit.tx, table.id, chat.player_id)


def _is_gone(member: ChatMemberUnion) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return not member.is_member
    return member.status in _GONE
