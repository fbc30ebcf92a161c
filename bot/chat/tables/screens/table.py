"""The one message of a table in a chat, at whatever stage the table is."""

from bot.chat.play.screens.board import board, fair_deal_row, waiting_for
from bot.chat.play.screens.hand import hand_page
from bot.chat.play.screens.move_log import last_moves
from bot.chat.play.screens.result import result_page
from bot.chat.tables.callbacks import TableAction
from bot.chat.tables.screens.lobby import lobby_page
from bot.chat.tables.screens.seat_queue import queue_lines, queue_rows
from bot.chat.ui.buttons import watch_button
from bot.chat.ui.page import InlineButton, Page, lines, page
from bot.chat.ui.render_context import NOT_WATCHING, WATCHING, RenderContext
from bot.chat.ui.words import html_name
from bot.core.tables.model import Status
from engine import View


def table_page(scene: RenderContext) -> Page:
    table_view, status = scene.sight, scene.table.status
    if status is Status.LOBBY:
        return lobby_page(scene)
    if table_view.admin:
        name = html_name(scene.texts, table_view.admin)
        return _closed_page(scene, "closed-by-named-admin", name=name)
    if table_view.ended_by_admin:
        return _closed_page(scene, "closed-by-admin")
    if table_view.view is None:
        return _closed_page(scene, f"closed-{status}")
    if scene.private and table_view.seat is None and scene.draft != WATCHING:
        reason = "not-watching" if scene.draft == NOT_WATCHING else "started-without-you"
        watch = [watch_button(scene.texts, scene.table)] if scene.table.is_live else []
        return _closed_page(scene, f"closed-{reason}", *watch)
    if status is Status.FINISHED:
        return result_page(scene, table_view.view)
    if not scene.private or table_view.seat is None:
        return _spectator_page(scene, table_view.view)
    if table_view.view.seat is None:
        return _closed_page(scene, "closed-you-left")
    return hand_page(scene, table_view.view)


def _spectator_page(context: RenderContext, view: View) -> Page:
    blocks = [*board(context, view, last_moves(context, view)), waiting_for(context, view)]
    blocks.append(queue_lines(context))
    rules = context.key(TableAction.RULES)
    if context.private:
        unwatch = context.key(TableAction.UNWATCH)
        return page([*blocks, context.texts("watching")], [*queue_rows(context), [rules, unwatch]])
    to_hand = InlineButton(context.texts("button-hand"), url=context.links.to_table(context.table))
    if here := context.play_here_row():
        rows = [[*here, to_hand], [rules, *context.app_row()]]
    else:
        rows = [[to_hand, rules], context.app_row()]
    return page(blocks, [*rows, *queue_rows(context), fair_deal_row(context, view)])


def _closed_page(context: RenderContext, reason: str, *buttons: InlineButton, **words: str) -> Page:
    text = lines(context.title(), context.texts(reason, **words))
    if context.draft == NOT_WATCHING or not context.table.is_live:
        # Nothing would keep a word about the queue up to date.
        return page([text], [buttons, context.ways_on()])
    return page([text, queue_lines(context)], [buttons, *queue_rows(context), context.ways_on()])
