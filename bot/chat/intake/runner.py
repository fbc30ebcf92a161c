"""Running one update: its effect and its "done" mark are one commit."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import structlog
from aiogram import Bot, Dispatcher
from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.methods import GetChatAdministrators, GetChatMember, TelegramMethod
from aiogram.types import Update
from pydantic import ValidationError

from bot.chat.delivery.faults import CALL_ERRORS, is_worth_retrying
from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.quick_retry import LONGEST_WAIT, call_with_quick_retry
from bot.chat.groups.bans import note_bans
from bot.chat.intake.identify import identify
from bot.chat.intake.inbox import IncomingUpdate
from bot.chat.intake.origin import Origin
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.services import ChatServices
from bot.chat.ui.update_source import NO_ADMIN, Roles, UnknownRoleError
from bot.chat.ui.words import explain
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError, StorageError, UnreadableError
from bot.core.store import Records
from bot.i18n import Texts, language_for, texts
from engine import IllegalMoveError, RulesError

T = TypeVar("T")

log = structlog.get_logger()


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


class UpdateRunner:
    def __init__(self, bot: Bot, dispatcher: Dispatcher, parts: ChatServices) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._parts = parts

    async def handle(self, arrival: IncomingUpdate) -> str:
        """Returns how it went. Raises only `StorageError`."""
        try:
            update = Update.model_validate(arrival.update, context={"bot": self._bot})
        except (ValidationError, TypeError, RecursionError) as error:
            # The error quotes the update, which may hold a hand.
            log.warning("update cannot be parsed", update=arrival.id)
            await self._skip(arrival, error)
            return "unreadable"
        try:
            return await self._run(arrival, update)
        except StorageError:
            raise
        except Exception as error:
            log.exception("handler failed", update=arrival.id)
            await self._skip(arrival, error)
            if isinstance(error, UnreadableError):
                await self._parts.service.clocks.set_aside(error.table_id)
            return "failed"

    async def _run(self, incoming: IncomingUpdate, update: Update) -> str:
        roles: Roles = {}

        async def feed(visit: UpdateContext) -> None:
            dispatcher, bot = self._dispatcher, self._bot
            if tap := update.callback_query:
                # Most updates are taps, and no handler needs what `feed_update` adds on the way.
                answer = await dispatcher.propagate_event(
                    "callback_query", tap, visit=visit, bot=bot
                )
            else:
                answer = await dispatcher.feed_update(bot, update, visit=visit)
            if answer is not UNHANDLED:
                await visit.note_command()

        while True:
            try:
                await self._commit(incoming, update, roles, feed)
            except UnknownRoleError as question:
                member = question.member
                roles[member] = await ask_role(self._bot, self._parts.timer, *member)
            except (RefusedError, IllegalMoveError, RulesError) as refusal:
                await self._commit(incoming, update, roles, _refusing(refusal))
                return "refused"
            else:
                return "done"

    async def _commit(
        self,
        incoming: IncomingUpdate,
        update: Update,
        roles: Roles,
        act: Callable[[UpdateContext], Awaitable[None]],
    ) -> None:
        service = self._parts.service
        async with service.store.transaction() as tx:
            visit = await identify(tx, self._parts, update, incoming.origin, roles)
            if visit is not None:
                await note_bans(visit)
                await act(visit)
            await tx.inbox.mark_done([incoming.id], service.clock.now())
        if visit is not None:
            visit.finish()

    async def _skip(self, incoming: IncomingUpdate, error: Exception) -> None:
        origin, service = incoming.origin, self._parts.service
        async with service.store.transaction() as tx:
            await tx.inbox.mark_done([incoming.id], service.clock.now())
            if not origin.is_request:
                return
            delivery, words = self._parts.delivery, explain(await _texts_for(tx, origin), error)
            if (query_id := origin.query_id) is not None:
                tx.after_commit(lambda: delivery.toasts.answer(query_id, words))
            elif origin.chat_id is not None:
                message = OutgoingMessage(Page(words), topic=origin.topic, asker=origin.user_id)
                await delivery.letters.write(tx, origin.chat_id, message)


def _refusing(refusal: Exception) -> Callable[[UpdateContext], Awaitable[None]]:
    async def refuse(visit: UpdateContext) -> None:
        await visit.tell(lambda texts: explain(texts, refusal))
        await visit.note_command()

    return refuse


async def _texts_for(records: Records, origin: Origin) -> Texts:
    chat = await records.chats.get(origin.user_id) if origin.user_id else None
    if chat is None or chat.player_id is None:
        return texts(language_for(origin.language_code))
    return texts((await records.players.get(chat.player_id)).language)
