"""Reactions. They show beside the sender's name in the hand, and are never a message."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.play.handlers import own_game
from bot.chat.social.callbacks import ReactionCallback
from bot.chat.tables.callbacks import TableAction, TableCallback
from bot.chat.tables.handlers.lookup import tapped_table
from bot.chat.ui.context import ChatServices, UpdateContext
from bot.chat.ui.render_context import REACTING
from bot.chat.ui.routing import Tapped, on_own_screen
from bot.core.notices import Reacted
from bot.core.store import Transaction
from bot.core.tables.model import Table

_ACTS = (TableAction.REACTIONS, TableAction.FOOTER, TableAction.MUTE, TableAction.UNMUTE)


def register(routes: Router) -> None:
    routes.callback_query.register(_footer, Tapped(TableCallback, *_ACTS), on_own_screen)
    routes.callback_query.register(_react, Tapped(ReactionCallback), on_own_screen)


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(Reacted, tell_reacted)


async def tell_reacted(parts: ChatServices, tx: Transaction, news: Reacted) -> None:
    if chat := await tx.chats.of_player(news.player_id):
        await parts.delivery.screens.redraw(tx, news.table, chat.id)


async def _footer(_: CallbackQuery, tap: TableCallback, visit: UpdateContext) -> None:
    table_view, *_rest = await own_game(visit, tap.table)
    if tap.act in (TableAction.MUTE, TableAction.UNMUTE):
        state = "on" if tap.act is TableAction.MUTE else "off"
        await visit.service.profiles.choose(visit.tx, visit.player.id, "mute_reactions", state)
        visit.toast(visit.texts(f"toast-reactions-{tap.act}"))
    await _set_footer(visit, table_view.table, REACTING if tap.act is TableAction.REACTIONS else "")


async def _react(_: CallbackQuery, tap: ReactionCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    await visit.service.reactions.send(visit.tx, table.id, visit.player.id, tap.reaction)
    visit.toast(visit.texts("toast-reacted", emoji=tap.reaction.emoji))
    await _set_footer(visit, table, "")


async def _set_footer(visit: UpdateContext, table: Table, mark: str) -> None:
    """A half-made move stays as it is."""
    screen = await visit.tx.screens.get(table.id, visit.screen_chat.id)
    if screen and (draft := mark + screen.draft.removeprefix(REACTING)) != screen.draft:
        await visit.set_draft(table, draft)
