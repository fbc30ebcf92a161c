"""Asking Telegram what a member is in a group."""

from functools import partial
from typing import TypeVar

from aiogram import Bot
from aiogram.methods import GetChatAdministrators, GetChatMember, TelegramMethod

from bot.chat.delivery.faults import CALL_ERRORS, is_worth_retrying
from bot.chat.delivery.quick_retry import LONGEST_WAIT, call_with_quick_retry
from bot.chat.ui.context import NO_ADMIN
from bot.core.runtime.clock import Clock

T = TypeVar("T")


async def ask_role(bot: Bot, timer: Clock, chat_id: int, user_id: int) -> str | None:
    """None if Telegram does not say."""
    try:
        if member := await _ask(bot, timer, GetChatMember(chat_id=chat_id, user_id=user_id)):
            return member.status
        # A bot that is no admin may be told nothing of members, but it can list the admins.
        admins = await _ask(bot, timer, GetChatAdministrators(chat_id=chat_id))
    except CALL_ERRORS:
        return None
    if admins is None:
        return None
    return next((admin.status for admin in admins if admin.user.id == user_id), NO_ADMIN)


async def _ask(bot: Bot, timer: Clock, question: TelegramMethod[T]) -> T | None:
    """None if Telegram refuses to say. Raises the last error if it does not answer."""
    try:
        return await call_with_quick_retry(
            partial(bot, question, request_timeout=LONGEST_WAIT), timer
        )
    except CALL_ERRORS as error:
        if is_worth_retrying(error):
            raise
        return None
