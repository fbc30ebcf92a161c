"""The host's removing someone from a lobby, and telling them."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.start_prompts import prompt_slot
from bot.chat.tables.callbacks import RemoveCallback
from bot.chat.tables.handlers.lookup import acts_as_admin, tapped_table
from bot.chat.ui.buttons import play_row
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import page
from bot.chat.ui.routing import Tapped
from bot.chat.ui.services import ChatServices
from bot.chat.ui.words import mention_of
from bot.core.notices import Removed
from bot.core.store import Transaction
from bot.i18n import Texts, texts


def register(routes: Router) -> None:
    routes.callback_query.register(_remove, Tapped(RemoveCallback))


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(Removed, _tell_removed)


async def _remove(_: CallbackQuery, tap: RemoveCallback, visit: UpdateContext) -> None:
    table, removals = await tapped_table(visit, tap.table), visit.service.removals
    admin = acts_as_admin(visit, table)
    act = removals.let_back if tap.undo else removals.remove
    await act(visit.tx, table.id, visit.player_id, tap.player, admin=admin)
    visit.toast(visit.own_texts("toast-let-back" if tap.undo else "toast-removed"))


async def _tell_removed(parts: ChatServices, tx: Transaction, news: Removed) -> None:
    """In the group only if there is no other way to reach them."""
    table, number = news.table, str(news.table.id)

    def compose(words: Texts) -> OutgoingMessage:
        return OutgoingMessage(page([words("removed", table=number)], [play_row(words)]))

    if await parts.send_to_player(tx, news.player_id, compose) or table.group_id is None:
        return
    own, group = await tx.chats.of_player(news.player_id), await tx.chats.of_group(table.group_id)
    if own is not None and group is not None:
        words = texts((await tx.groups.get(table.group_id)).language)
        player = await tx.players.get(news.player_id)
        name = mention_of(words, player, parts.delivery.reach.mentionable(table.group_id, own))
        told = page([words("removed-in-group", name=name, table=number)], [])
        slot = prompt_slot(player.id, f"removed:{table.id}")
        message = OutgoingMessage(told, topic=table.topic, slot=slot, anew=True, about=player.id)
        await parts.send(tx, group.id, message)
