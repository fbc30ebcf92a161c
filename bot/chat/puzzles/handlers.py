"""/puzzle, /puzzles and taps on a puzzle. The solver works after the commit.

A restart may lose a move that was being judged. Its buttons then work as before.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.groups.posts import add_post
from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input.base import Draft
from bot.chat.puzzles.callbacks import MissedWinCallback, PuzzleAction, PuzzleCallback
from bot.chat.puzzles.screens import give_up_page, group_page, puzzle_input, puzzle_page
from bot.chat.ui import links
from bot.chat.ui.buttons import home_row
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page, page
from bot.chat.ui.routing import Linked, Tapped, add_menu, command, in_private
from bot.chat.ui.services import ChatServices
from bot.chat.ui.words import explain
from bot.core.groups.model import Group
from bot.core.groups.posts import PostKind
from bot.core.puzzles.model import AttemptStage, date_of
from bot.core.puzzles.progress import day_at, puzzle_progress
from bot.core.puzzles.service import require_legal
from bot.core.puzzles.view import PuzzleView, puzzle_view_of
from bot.core.runtime.errors import RefusedError, StorageError, UnreadableError
from bot.core.store import Records, Transaction
from bot.i18n import Texts, texts
from engine import IllegalMoveError
from engine.puzzles import daily_puzzle


def subscribe(parts: ChatServices) -> None:
    async def compose(_: Transaction, __: Group, words: Texts, due_at: float) -> Page:
        day = date_of(day_at(due_at))
        return group_page(words, parts.links, day, daily_puzzle(day))

    add_post(parts, PostKind.PUZZLE, compose)


def register(routes: Router) -> None:
    # Before the shorter name, whose link is the beginning of this one's.
    add_menu(routes, Menu.PUZZLES, _endless)
    add_menu(routes, Menu.PUZZLE, _daily, in_groups=True)
    routes.callback_query.register(_tap, Tapped(PuzzleCallback), in_private)
    routes.callback_query.register(_missed_win, Tapped(MissedWinCallback))
    routes.message.register(_missed_win_link, command("start"), Linked(links.MISSED_WIN))


async def _daily(visit: UpdateContext) -> Page | None:
    if visit.private:
        seen = await visit.service.puzzles.daily(visit.tx, visit.player.id)
        return await _page(visit.parts, visit.tx, seen)
    day = date_of(day_at(visit.service.clock.now()))
    post = (await visit.tx.online.posts.of_group(visit.chat.group_id or 0)).get(PostKind.PUZZLE)
    note = "" if post and post.due_at else visit.texts("puzzle-post-offer")
    await visit.say(group_page(visit.texts, visit.links, day, daily_puzzle(day), note))
    return None


async def _endless(visit: UpdateContext) -> Page:
    seen = await visit.service.puzzles.next(visit.tx, visit.player.id)
    return await _page(visit.parts, visit.tx, seen)


async def _tap(_: CallbackQuery, tap: PuzzleCallback, visit: UpdateContext) -> None:
    tx, puzzles = visit.tx, visit.service.puzzles
    seen = await puzzle_view_of(tx, visit.player.id, tap.attempt)
    asked = visit.player.id, tap.attempt, tap.version
    if tap.version != seen.attempt.version:
        # It has gone on in another message or on the web, so this one catches up.
        visit.toast(visit.texts("refused-puzzle-changed"))
    elif tap.act is PuzzleAction.RETRY:
        seen = await puzzles.retry(tx, *asked)
    elif tap.act is PuzzleAction.SOLUTION:
        return _show_later(visit, partial(puzzles.show_solution, *asked), in_place=True)
    elif tap.act is PuzzleAction.GIVE_UP and seen.attempt.may_see_solution:
        progress = await puzzle_progress(tx, visit.player.id, visit.service.clock.now())
        return await visit.show(give_up_page(visit.texts, seen.attempt, progress))
    elif isinstance(tap.act, HandAction):
        if seen.attempt.stage is not AttemptStage.PLAYING:
            raise RefusedError("old-button")
        outcome = puzzle_input(visit.texts, seen).read_action(tap.act, tap.cards, tap.targets)
        if not isinstance(outcome, Draft):
            require_legal(seen, outcome)
            return _show_later(visit, partial(puzzles.move, *asked, outcome), in_place=True)
        seen = replace(seen, attempt=replace(seen.attempt, draft=outcome.dump()))
        await tx.online.puzzles.save(seen.attempt)
    return await visit.show(await _page(visit.parts, tx, seen))


async def _missed_win(_: CallbackQuery, tap: MissedWinCallback, visit: UpdateContext) -> None:
    if visit.private:
        _open_missed_win(visit, tap.table, tap.index)
    else:
        visit.toast(url=visit.links.start(f"{links.MISSED_WIN}{tap.table}_{tap.index}"))


async def _missed_win_link(_: Message, payload: str, visit: UpdateContext) -> None:
    if not re.fullmatch("[0-9]{1,15}_[0-9]{1,6}", payload):
        raise RefusedError("no-such-puzzle")
    _open_missed_win(visit, *map(int, payload.split("_")))


def _open_missed_win(visit: UpdateContext, table_id: int, index: int) -> None:
    work = partial(visit.service.puzzles.from_game, visit.player.id, table_id, index)
    _show_later(visit, work, in_place=False)


def _show_later(
    visit: UpdateContext, work: Callable[[], Awaitable[PuzzleView]], *, in_place: bool
) -> None:
    parts, words, chat_id, player_id = visit.parts, visit.texts, visit.chat.id, visit.player.id
    query_id = visit.origin.query_id
    message_id = visit.origin.message_id if in_place else None

    async def run() -> None:
        refusal = None
        try:
            seen = await work()
            async with parts.service.store.transaction() as tx:
                shown = await _page(parts, tx, seen)
                message = OutgoingMessage(shown, message_id, asker=chat_id, about=player_id)
                await parts.send(tx, chat_id, message)
        except (RefusedError, IllegalMoveError, UnreadableError, StorageError) as error:
            refusal = explain(words, error)
        if query_id is not None:
            parts.delivery.toasts.answer(query_id, refusal)
        elif refusal:
            async with parts.service.store.transaction() as tx:
                await parts.send(tx, chat_id, OutgoingMessage(page([refusal], [home_row(words)])))

    visit.answer_later()
    visit.tx.after_commit(lambda: parts.errands.spawn(run()))


async def _page(parts: ChatServices, records: Records, seen: PuzzleView) -> Page:
    player, now = await records.players.get(seen.attempt.player_id), parts.service.clock.now()
    progress = await puzzle_progress(records, player.id, now)
    return puzzle_page(texts(player.language), parts.links, seen, progress, player.preferences, now)
