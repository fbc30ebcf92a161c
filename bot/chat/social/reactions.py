"""Reactions and phrases. They show beside the sender's name, and are never a message."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.play.handlers import own_game
from bot.chat.social.callbacks import PhraseCallback, ReactionCallback
from bot.chat.tables.callbacks import TableAction, TableCallback
from bot.chat.tables.handlers.lookup import tapped_table
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.render_context import REACTING, SAID, TALKING, split_draft
from bot.chat.ui.routing import Tapped, on_own_screen
from bot.chat.ui.services import ChatServices
from bot.core.notices import Reacted, Said
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.model import Status, Table

_MARKS = {TableAction.REACTIONS: REACTING, TableAction.PHRASES: TALKING}
_ACTS = (*_MARKS, TableAction.FOOTER, TableAction.MUTE, TableAction.UNMUTE)


def register(routes: Router) -> None:
    routes.callback_query.register(_footer, Tapped(TableCallback, *_ACTS), on_own_screen)
    routes.callback_query.register(_react, Tapped(ReactionCallback), on_own_screen)
    routes.callback_query.register(_say, Tapped(PhraseCallback), on_own_screen)


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(Reacted, tell_reacted)
    parts.on_notice(Said, tell_reacted)


async def tell_reacted(parts: ChatServices, tx: Transaction, news: Reacted | Said) -> None:
    if chat := await tx.chats.of_player(news.player_id):
        await parts.delivery.screens.redraw(tx, news.table, chat.id)


async def _footer(_: CallbackQuery, tap: TableCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    if table.status is not Status.FINISHED or tap.act is TableAction.REACTIONS:
        await own_game(visit, tap.table)
    elif table.number_of(visit.player_id) is None:
        raise RefusedError("old-button")
    if tap.act in (TableAction.MUTE, TableAction.UNMUTE):
        state = "on" if tap.act is TableAction.MUTE else "off"
        await visit.service.profiles.choose(visit.tx, visit.player.id, "mute_reactions", state)
        visit.toast(visit.texts(f"toast-reactions-{tap.act}"))
    await _set_footer(visit, table, _MARKS.get(tap.act, ""))


async def _react(_: CallbackQuery, tap: ReactionCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    await visit.service.reactions.send(visit.tx, table.id, visit.player.id, tap.reaction)
    visit.toast(visit.texts("toast-reacted", emoji=tap.reaction.emoji))
    await _set_footer(visit, table, "")


async def _say(_: CallbackQuery, tap: PhraseCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    await visit.service.reactions.send(visit.tx, table.id, visit.player.id, tap.phrase)
    toast = "toast-said-to-opponents" if table.has_sides and table.is_live else "toast-said"
    visit.toast(visit.texts(toast, phrase=visit.texts(f"web-phrase-{tap.phrase}")))
    screen = await visit.tx.screens.get(table.id, visit.screen_chat.id)
    if table.status is not Status.PLAYING:
        await _set_footer(visit, table, "")
    elif screen and screen.draft.startswith(TALKING):
        # It looks the same, so nothing is redrawn.
        await visit.tx.screens.save(replace(screen, draft=SAID + split_draft(screen.draft)[1]))


async def _set_footer(visit: UpdateContext, table: Table, mark: str) -> None:
    """A half-made move stays as it is."""
    screen = await visit.tx.screens.get(table.id, visit.screen_chat.id)
    if screen and (draft := mark + split_draft(screen.draft)[1]) != screen.draft:
        await visit.set_draft(table, draft)
