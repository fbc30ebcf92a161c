"""Turning Telegram's users and chats into our players and groups."""

from dataclasses import replace

from aiogram import types
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.enums import ChatType

from bot.chat.intake.origin import KINDS, Origin
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.services import ChatServices
from bot.chat.ui.update_source import Roles
from bot.core.chat_state import KnownChat
from bot.core.groups.model import Group
from bot.core.players.model import Player
from bot.core.players.names import clean_name
from bot.core.players.profiles import add_telegram_player
from bot.core.store import Transaction
from bot.i18n import language_for

TITLE_LENGTH = 30
_GROUPS = (ChatType.GROUP, ChatType.SUPERGROUP)


async def identify(
    tx: Transaction, parts: ChatServices, update: types.Update, origin: Origin, roles: Roles
) -> UpdateContext | None:
    """None for an update that is not for us, of which nothing is then stored."""
    if not any(getattr(update, kind) for kind in KINDS):
        return None
    context = UserContextMiddleware.resolve_event_context(update)
    user, place, message = context.user, context.chat, update.message
    in_group = place is not None and place.type in _GROUPS
    if message and message.migrate_from_chat_id:
        await parts.delivery.reach.moved(tx, message.migrate_from_chat_id, message.chat.id)
    # An anonymous admin or a channel writes under a user that is nobody.
    sender_chat = message.sender_chat if message else None
    player = private = None
    person = user if user and not user.is_bot and not sender_chat else None
    # Only a request or a permission to write makes a player: someone who has erased their data
    # may well block us next.
    wants_us = origin.is_request or bool(message and message.write_access_allowed)
    if person and (wants_us or (not in_group and await tx.chats.get(person.id))):
        player, private = await _person(tx, parts, person)
        if origin.is_request:
            parts.service.activity.used_chat(player.id)
    if place is not None and in_group:
        group, chat = await _group(tx, place, origin)
    elif private is not None and (place is None or place.id == private.id):
        group, chat = None, private
    else:
        return None
    if place is not None and place.id == chat.id and (message or origin.is_request):
        chat = await _heard_from(tx, parts, chat, origin, is_message=message is not None)
    anonymous_admin = sender_chat is not None and place is not None and sender_chat.id == place.id
    private = private if in_group else chat
    return UpdateContext(tx, parts, origin, chat, group, player, private, roles, anonymous_admin)


async def _heard_from(
    tx: Transaction, parts: ChatServices, chat: KnownChat, origin: Origin, *, is_message: bool
) -> KnownChat:
    reach = parts.delivery.reach
    if is_message:
        reach.attention.scrolled(chat.id)
    if origin.is_request and origin.user_id and chat.group_id:
        reach.met(chat, origin.user_id)
    if origin.is_request or chat.player_id is not None:
        return await reach.opened(tx, chat, origin.topic if chat.group_id else None)
    return chat


async def _person(
    tx: Transaction, parts: ChatServices, user: types.User
) -> tuple[Player, KnownChat]:
    name = clean_name(user.first_name) or clean_name(user.last_name or "")
    chat = await tx.chats.get(user.id)
    if chat is None or chat.player_id is None:
        player = await add_telegram_player(tx, user.id, name, language_for(user.language_code))
        chat = KnownChat(user.id, player_id=player.id)
        await tx.chats.save(chat)
        return player, chat
    known = await tx.players.get(chat.player_id)
    # Not every update says which language the client has.
    language = language_for(user.language_code or known.client_language)
    if (known.name, known.client_language) == (name, language):
        return known, chat
    player = replace(known, name=name, client_language=language)
    return await parts.service.profiles.save(tx, player), chat


async def _group(tx: Transaction, place: types.Chat, origin: Origin) -> tuple[Group, KnownChat]:
    title = clean_name(place.title or "", TITLE_LENGTH)
    chat = await tx.chats.get(place.id)
    if chat is None or chat.group_id is None:
        first_user = await tx.chats.get(origin.user_id or 0)
        language = language_for(origin.language_code)
        if first_user is not None and first_user.player_id is not None:
            language = (await tx.players.get(first_user.player_id)).language
        group = await tx.groups.add(title, language)
        chat = KnownChat(place.id, group_id=group.id, open=True)
        await tx.chats.save(chat)
        return group, chat
    group = await tx.groups.get(chat.group_id)
    if title and title != group.title:
        group = replace(group, title=title)
        await tx.groups.save(group)
    return group, chat
