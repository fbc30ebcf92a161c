"""Taps on a hand."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.play.callbacks import HandAction, HandCallback
from bot.chat.play.move_input import move_input_for
from bot.chat.play.move_input.base import Draft
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.render_context import split_draft
from bot.chat.ui.routing import Tapped
from bot.core.play.moves import require_present
from bot.core.play.view import TableView, table_view_of
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status
from engine import Move, View


def register(routes: Router) -> None:
    acts = set(HandAction) - {HandAction.HINT}
    routes.callback_query.register(_tap, Tapped(HandCallback, *acts))


async def own_game(
    visit: UpdateContext, table_id: int, version: int | None = None
) -> tuple[TableView, View, int]:
    """The running game whose hand was tapped, and the sender's seat. `version` is the hand's."""
    own = visit.private or visit.on_own_message
    table_view = await table_view_of(visit.tx, table_id, visit.player_id) if own else None
    if table_view is None or table_view.seat is None:
        raise RefusedError("old-button")
    if visit.group is not None and table_view.table.group_id != visit.group.id:
        raise RefusedError("old-button")
    await visit.touch(table_id)
    if table_view.table.status is not Status.PLAYING or table_view.view is None:
        raise RefusedError("game-over")
    require_present(table_view.table, table_view.seat)
    if visit.on_own_message:
        hands, message_id = visit.parts.delivery.group_hands, visit.origin.ephemeral_id
        await hands.tapped(
            visit.tx, table_view.table, visit.own_chat, visit.receiver, message_id, version
        )
        visit.mention_slowness()
    return table_view, table_view.view, table_view.seat


async def _tap(_: CallbackQuery, tap: HandCallback, visit: UpdateContext) -> None:
    table_view, view, seat = await own_game(visit, tap.table, tap.version)
    tx, play = visit.tx, visit.service.play
    screen = await tx.screens.get(tap.table, visit.screen_chat.id)
    stored = screen.draft if screen else ""
    draft = Draft.load(split_draft(stored)[1])
    outcome: Draft | Move
    match tap.act:
        case HandAction.RESIGN:
            await play.leave(tx, tap.table, seat)
            return
        case HandAction.WITHDRAW:
            await play.withdraw(tx, tap.table, seat)
            return
        case HandAction.ASK_RESIGN | HandAction.STAY:
            outcome = replace(draft, resigning=tap.act is HandAction.ASK_RESIGN)
        case _:
            outcome = move_input_for(visit.texts, table_view, view, draft).read(tap)
    if isinstance(outcome, Draft):
        await visit.set_draft(table_view.table, outcome.dump())
        return
    table = await play.move(tx, tap.table, seat, outcome, tap.version)
    if stored:
        # A throw-in that only waits does not end the turn, which would have dropped the draft.
        await visit.set_draft(table, "")
