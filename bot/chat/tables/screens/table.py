"""The one message of a table in a chat, at whatever stage the table is."""

from bot.chat.play.screens.board import board, waiting_for
from bot.chat.play.screens.hand import hand_page
from bot.chat.play.screens.move_log import last_moves
from bot.chat.play.screens.result import result_page
from bot.chat.tables.callbacks import TableAction
from bot.chat.tables.screens.lobby import lobby_page
from bot.chat.ui.buttons import watch_button
from bot.chat.ui.page import InlineButton, Page, lines, page
from bot.chat.ui.render_context import NOT_WATCHING, WATCHING, RenderContext
from bot.chat.ui.words import html_name
from bot.core.tables.model import Status
from engine import View


def table_page(scene: RenderContext) -> Page:
    sight, status = scene.sight, scene.table.status
    if status is Status.LOBBY:
        return lobby_page(scene)
    if sight.admin:
        name = html_name(scene.texts, sight.admin)
        return _closed_page(scene, "closed-by-named-admin", name=name)
    if sight.ended_by_admin:
        return _closed_page(scene, "closed-by-admin")
    if sight.view is None:
        return _closed_page(scene, f"closed-{status}")
    if scene.private and sight.seat is None and scene.draft != WATCHING:
        reason = "not-watching" if scene.draft == NOT_WATCHING else "started-without-you"
        watch = [watch_button(scene.texts, scene.table)] if scene.table.is_live else []
        return _closed_page(scene, f"closed-{reason}", *watch)
    if status is Status.FINISHED:
        return result_page(scene, sight.view)
    if not scene.private or sight.seat is None:
        return _spectator_page(scene, sight.view)
    if sight.view.seat is None:
        return _closed_page(scene, "closed-you-left")
    return hand_page(scene, sight.view)


def _spectator_page(scene: RenderContext, view: View) -> Page:
    blocks = [*board(scene, view, last_moves(scene, view)), waiting_for(scene, view)]
    rules = scene.key(TableAction.RULES)
    if scene.private:
        return page([*blocks, scene.texts("watching")], [[rules, scene.key(TableAction.UNWATCH)]])
    to_hand = InlineButton(scene.texts("button-hand"), url=scene.links.to_table(scene.table))
    return page(blocks, [[to_hand, rules], scene.app_row()])


def _closed_page(scene: RenderContext, reason: str, *keys: InlineButton, **words: str) -> Page:
    return page([lines(scene.title(), scene.texts(reason, **words))], [keys, scene.ways_on()])
