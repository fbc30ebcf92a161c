"""/history: a finished game's steps, its review and its record."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.computer.handlers import start_review
from bot.chat.delivery.outbox import DeferredFile, OutgoingMessage
from bot.chat.history.callbacks import HistoryCallback, PastGameAction, PastGameCallback
from bot.chat.history.screens import (
    history_page,
    past_deal_page,
    past_game_page,
    record_caption,
    step_page,
)
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.routing import Tapped, add_menu, add_page, in_private
from bot.chat.ui.services import ChatServices
from bot.core.history.games import finished_game, history_of, record_of, steps_of
from bot.core.play.view import table_view_of
from bot.core.runtime.errors import RefusedError, UnreadableError
from engine import write_record

RECORD = "record"
GAMES_ON_A_PAGE = 6


def register(routes: Router) -> None:
    add_menu(routes, Menu.HISTORY, _history)
    add_page(
        routes, lambda visit, tap: _history(visit, tap.page), Tapped(HistoryCallback), in_private
    )
    routes.callback_query.register(_past_game, Tapped(PastGameCallback), in_private)


def subscribe(parts: ChatServices) -> None:
    parts.delivery.letters.makers[RECORD] = partial(make_record, parts)


async def make_record(parts: ChatServices, table_id: int) -> bytes | None:
    try:
        return write_record(await record_of(parts.service.store.read, table_id)).encode()
    except (RefusedError, UnreadableError):
        return None


async def _history(visit: UpdateContext, number: int = 0) -> Page:
    games = await history_of(visit.tx, visit.player.id, number, GAMES_ON_A_PAGE)
    return history_page(visit.texts, games)


async def _past_game(_: CallbackQuery, tap: PastGameCallback, visit: UpdateContext) -> None:
    tx, player_id = visit.tx, visit.player.id
    table, _game = await finished_game(tx, tap.table)
    table_view = await table_view_of(tx, table.id, player_id)
    if table_view is None or table_view.seat is None or table_view.view is None:
        raise RefusedError("players-only")
    if tap.act is PastGameAction.REVIEW:
        start_review(visit, table)
        return
    if tap.act is PastGameAction.RECORD:
        file = DeferredFile(RECORD, table.id, f"{table.id}.durak")
        caption = record_caption(visit.texts, tap)
        await visit.send(OutgoingMessage(caption, asker=visit.chat.id, enclosure=file))
        return
    change = await tx.online.ratings.change(table.id, player_id)
    ratings = {player_id: change} if change else {}
    context = RenderContext(
        visit.texts, table_view, visit.links, table.active_at, True, ratings=ratings
    )
    if tap.act is PastGameAction.STEP:
        steps = await steps_of(tx, table.id, player_id)
        page = step_page(context, steps[min(tap.step, len(steps) - 1)], tap)
    elif tap.act is PastGameAction.FAIR_DEAL:
        page = past_deal_page(context, tap)
    else:
        page = past_game_page(context, table_view.view, tap)
    await (visit.say if tap.keep else visit.show)(page)
