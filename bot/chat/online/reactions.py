"""Reactions. They show beside the sender's name in the hand, and are never a message."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.handlers.filters import Tapped
from bot.chat.handlers.finding import tapped_table
from bot.chat.handlers.hand import own_game
from bot.chat.handlers.visit import Parts, Visit
from bot.chat.online.routing import in_private
from bot.chat.screens.scene import REACTING
from bot.chat.taps import ReactionTap, TableAct, TableTap
from bot.core.notices import Reacted
from bot.core.store import Transaction
from bot.core.tables.model import Table

_ACTS = (TableAct.REACTIONS, TableAct.FOOTER, TableAct.MUTE, TableAct.UNMUTE)


def register(routes: Router) -> None:
    routes.callback_query.register(_footer, Tapped(TableTap, *_ACTS), in_private)
    routes.callback_query.register(_react, Tapped(ReactionTap), in_private)


async def tell_reacted(parts: Parts, tx: Transaction, news: Reacted) -> None:
    if chat := await tx.chats.of_player(news.player_id):
        await parts.delivery.screens.redraw(tx, news.table, chat.id)


async def _footer(_: CallbackQuery, tap: TableTap, visit: Visit) -> None:
    sight, *_rest = await own_game(visit, tap.table)
    if tap.act in (TableAct.MUTE, TableAct.UNMUTE):
        state = "on" if tap.act is TableAct.MUTE else "off"
        await visit.service.profiles.choose(visit.tx, visit.player.id, "mute_reactions", state)
        visit.toast(visit.texts(f"toast-reactions-{tap.act}"))
    await _set_footer(visit, sight.table, REACTING if tap.act is TableAct.REACTIONS else "")


async def _react(_: CallbackQuery, tap: ReactionTap, visit: Visit) -> None:
    table = await tapped_table(visit, tap.table)
    await visit.service.reactions.send(visit.tx, table.id, visit.player.id, tap.reaction)
    visit.toast(visit.texts("toast-reacted", emoji=tap.reaction.emoji))
    await _set_footer(visit, table, "")


async def _set_footer(visit: Visit, table: Table, mark: str) -> None:
    """A half-made move stays as it is."""
    screen = await visit.tx.screens.get(table.id, visit.chat.id)
    if screen and (draft := mark + screen.draft.removeprefix(REACTING)) != screen.draft:
        await visit.parts.delivery.screens.set_draft(visit.tx, table, visit.chat, draft)
