"""/learn, the taps on a lesson's hand, and the first game after the last lesson."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.computer.handlers import require_no_new_game
from bot.chat.lessons.callbacks import FirstGameCallback, LessonCallback, LessonHandCallback
from bot.chat.lessons.screens import (
    course_page,
    done_page,
    draft_of,
    hand_input,
    offer_page,
    task_page,
)
from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input.base import Draft
from bot.chat.ui.callbacks import Menu, from_letters
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_menu, add_page, in_private
from bot.core.lessons.attempts import Attempt, attempt_at, make_move, next_lesson
from bot.core.runtime.errors import RefusedError
from engine import Move
from engine.ai import Level


def register(routes: Router) -> None:
    add_menu(routes, Menu.LEARN, _course)
    add_page(routes, _begin, Tapped(LessonCallback), in_private)
    add_page(routes, _tap_hand, Tapped(LessonHandCallback), in_private)
    routes.callback_query.register(_first_game, Tapped(FirstGameCallback), in_private)


async def _course(visit: UpdateContext) -> Page:
    return course_page(visit.texts, await visit.tx.online.lessons.done(visit.player.id))


async def _begin(visit: UpdateContext, tap: LessonCallback) -> Page:
    return _task(visit, attempt_at(tap.lesson)) if tap.lesson else offer_page(visit.texts)


async def _tap_hand(visit: UpdateContext, tap: LessonHandCallback) -> Page:
    attempt, draft = attempt_at(tap.lesson, tap.path), draft_of(tap)
    if attempt.is_done or not set(from_letters(tap.pairs + tap.chosen)) <= set(attempt.view.hand):
        raise RefusedError("old-button")
    tapped = from_letters(tap.cards) if tap.act is HandAction.CARD else ()
    if remark := next(map(attempt.why_not, tapped), None):
        return _task(visit, attempt, draft, remark)
    read = hand_input(visit.texts, attempt, draft).read_action(tap.act, tap.cards, tap.targets)
    if not isinstance(read, Move):
        return _task(visit, attempt, read)
    after = await make_move(visit.tx, visit.player.id, attempt, read)
    if after is None:
        return _task(visit, attempt, remark=attempt.miss_key)
    if not after.is_done:
        return _task(visit, after)
    done = await visit.tx.online.lessons.done(visit.player.id)
    return done_page(visit.texts, after, next_lesson(done, after.lesson))


def _task(
    visit: UpdateContext, attempt: Attempt, draft: Draft | None = None, remark: str = ""
) -> Page:
    words = remark and visit.texts(remark)
    if words:
        # The same slip again changes nothing in the message.
        visit.toast(visit.texts("lesson-try-again"))
    return task_page(visit.texts, attempt, visit.player.preferences, draft or Draft(), words)


async def _first_game(_: CallbackQuery, tap: FirstGameCallback, visit: UpdateContext) -> None:
    await require_no_new_game(visit)
    await visit.service.lobbies.against_computer(
        visit.tx, visit.player.id, Level.EASY, tap.variant, 2, classic=True
    )
