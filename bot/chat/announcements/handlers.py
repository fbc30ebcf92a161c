"""An operator writes, previews, sends and stops an announcement; a player opts out."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message
from cachetools import LRUCache

from bot.chat.announcements.callbacks import (
    AnnouncementAction,
    AnnouncementCallback,
    AnnouncementLogCallback,
    OptOutCallback,
)
from bot.chat.announcements.screens import (
    announcement_page,
    confirm_page,
    log_page,
    preview_pages,
    progress_page,
    question_page,
)
from bot.chat.announcements.sender import progress_slot
from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_page, by_operator, in_private
from bot.core.announcements.model import ANY_LANGUAGE, Announcement, AnnouncementStatus
from bot.core.runtime.errors import RefusedError
from bot.i18n import LANGUAGES

LOG_PAGE_SIZE = 5


def register(routes: Router) -> None:
    """Any other command or button withdraws the question."""
    #: By chat: the draft and the language that the next message is the text of.
    asked: LRUCache[int, tuple[int, str]] = LRUCache(1000)

    async def withdraw(event: Message | CallbackQuery, visit: UpdateContext) -> bool:
        if isinstance(event, CallbackQuery) or (event.text or "").startswith("/"):
            asked.pop(visit.chat.id, None)
        return True

    async def is_answer(_: Message, visit: UpdateContext) -> bool:
        return visit.chat.id in asked and visit.origin.is_request

    async def answer(message: Message, visit: UpdateContext) -> None:
        draft = await visit.service.announcements.write(
            visit.tx, visit.player.id, message.text or "", *asked[visit.chat.id]
        )
        visit.tx.after_commit(lambda: asked.pop(visit.chat.id, None))
        await _preview(visit, draft)

    async def ask(visit: UpdateContext, draft_id: int, language: str) -> None:
        asked[visit.chat.id] = draft_id, language
        await visit.show(question_page(visit.texts, draft_id, language))

    async def act(_: CallbackQuery, tap: AnnouncementCallback, visit: UpdateContext) -> None:
        tx, announcements, number = visit.tx, visit.service.announcements, tap.announcement
        match tap.act:
            case AnnouncementAction.OPEN if sending := await tx.online.announcements.sending():
                await _show_progress(visit, sending.id)
            case AnnouncementAction.OPEN:
                await ask(visit, 0, ANY_LANGUAGE)
            case AnnouncementAction.WRITE if tap.language in (None, *LANGUAGES):
                await announcements.draft(tx, number)
                await ask(visit, number, tap.language or ANY_LANGUAGE)
            case AnnouncementAction.PREVIEW:
                await visit.show(await _confirm_page(visit, await announcements.draft(tx, number)))
            case AnnouncementAction.DISCARD:
                draft = await announcements.draft(tx, number)
                await tx.online.announcements.delete_draft(draft.author_id)
                await ask(visit, 0, ANY_LANGUAGE)
            case AnnouncementAction.SEND:
                await announcements.confirm(tx, number, visit.chat.id)
                await _show_progress(visit, number)
            case AnnouncementAction.STOP:
                await announcements.stop(tx, number, visit.chat.id)
                await _show_progress(visit, number)
            case _:
                await _show_progress(visit, number)

    # As the router's own filter, it also sees what an earlier handler takes.
    routes.message.filter(withdraw)
    routes.callback_query.filter(withdraw)
    routes.message.register(answer, is_answer)
    routes.callback_query.register(act, Tapped(AnnouncementCallback), by_operator)
    add_page(routes, _log, Tapped(AnnouncementLogCallback), by_operator)
    routes.callback_query.register(_opt_out, Tapped(OptOutCallback), in_private)


async def _preview(visit: UpdateContext, draft: Announcement) -> None:
    for shown in preview_pages(draft, visit.texts.language):
        await visit.say(shown)
    await visit.say(await _confirm_page(visit, draft))


async def _confirm_page(visit: UpdateContext, draft: Announcement) -> Page:
    return confirm_page(visit.texts, draft, await visit.tx.online.announcements.audience())


async def _show_progress(visit: UpdateContext, announcement_id: int) -> None:
    """The tapped message becomes the one that is kept up to date."""
    rows, slot = visit.tx.online.announcements, progress_slot(announcement_id)
    announcement = await rows.get(announcement_id)
    if announcement is None or announcement.status is AnnouncementStatus.DRAFT:
        raise RefusedError("old-button")
    now = visit.service.clock.now()
    await visit.tx.outbox.fill_slot(visit.chat.id, slot, visit.origin.message_id, now)
    shown = progress_page(visit.texts, announcement, await rows.waiting())
    await visit.send(OutgoingMessage(shown, slot=slot))


async def _log(visit: UpdateContext, tap: AnnouncementLogCallback) -> Page:
    return log_page(visit.texts, await visit.tx.online.announcements.log(tap.page, LOG_PAGE_SIZE))


async def _opt_out(_: CallbackQuery, tap: OptOutCallback, visit: UpdateContext) -> None:
    state = "on" if tap.mute else "off"
    await visit.service.profiles.choose(visit.tx, visit.player.id, "mute_announcements", state)
    visit.toast(visit.texts("announcements-muted", state=state))
    announcement = await visit.tx.online.announcements.get(tap.announcement)
    # Anyone can send any number, and a draft is for operators' eyes only.
    if announcement and (announcement.total or await by_operator(None, visit)):
        await visit.show(announcement_page(visit.texts, announcement, muted=tap.mute))
