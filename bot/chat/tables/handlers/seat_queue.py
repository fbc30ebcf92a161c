"""I'm next: the queue's buttons, and calling the one whose turn has come."""

from functools import partial

from aiogram import Router

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.start_prompts import prompt_slot
from bot.chat.groups.bans import require_not_banned
from bot.chat.play.screens.group_hand import mention_page
from bot.chat.tables.callbacks import TableAction
from bot.chat.tables.handlers.lookup import acts_as_admin, add_table_button
from bot.chat.ui.buttons import play_row
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import page
from bot.chat.ui.services import ChatServices
from bot.core.notices import QueueEnd, QueueLeft, SeatOffered
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Table
from bot.i18n import Texts, texts


def register(routes: Router) -> None:
    add_table_button(routes, TableAction.NEXT, join_queue)
    add_table_button(routes, TableAction.UNQUEUE, _leave)
    add_table_button(routes, TableAction.DURAK_LEAVES, partial(_set_rule, leaves=True))
    add_table_button(routes, TableAction.DURAK_STAYS, partial(_set_rule, leaves=False))


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(SeatOffered, _tell_offered)
    parts.on_notice(QueueLeft, _tell_left)
    parts.service.changes.watch(partial(_withdraw_calls, parts), moves=False)


async def join_queue(visit: UpdateContext, table: Table) -> None:
    """It needs no private chat: someone who has none is called in the group."""
    if visit.private:
        await require_not_banned(visit, table)
    table = await visit.service.seat_queues.join(visit.tx, table.id, visit.player.id)
    visit.toast(visit.own_texts("toast-queued", place=len(table.waiting)))


async def _leave(visit: UpdateContext, table: Table) -> None:
    await visit.service.seat_queues.leave(visit.tx, table.id, visit.player.id)
    visit.toast(visit.own_texts("toast-unqueued"))


async def _set_rule(visit: UpdateContext, table: Table, *, leaves: bool) -> None:
    admin = acts_as_admin(visit, table)
    queues = visit.service.seat_queues
    await queues.set_rule(visit.tx, table.id, visit.player_id, leaves, admin=admin)
    visit.toast(visit.own_texts("toast-durak-leaves" if leaves else "toast-durak-stays"))


async def _tell_offered(parts: ChatServices, tx: Transaction, news: SeatOffered) -> None:
    """In private the lobby itself is the offer, so it shows the options and goes out of date."""
    table, delivery = news.table, parts.delivery
    if (own := await tx.chats.of_player(news.player_id)) is None:
        return
    group = await tx.chats.of_group(table.group_id) if table.group_id else None
    mention = delivery.reach.mentionable(table.group_id or 0, own)
    if own.open and not (mention and await delivery.group_hands.is_wanted(tx, table, own)):
        await delivery.screens.set_draft(tx, table, own, "")
        await delivery.screens.repost(tx, table, own, Priority.TURN)
    elif group is not None and table.group_id is not None:
        words = texts((await tx.groups.get(table.group_id)).language)
        player = await tx.players.get(news.player_id)
        call = mention_page(words, parts.links, table, player, mention, "next")
        slot = _call_slot(table, player.id)
        message = OutgoingMessage(call, topic=table.topic, slot=slot, anew=True, about=player.id)
        await parts.send(tx, group.id, message)


async def _withdraw_calls(parts: ChatServices, tx: Transaction, change: Change) -> None:
    before, table = change.before, change.after
    for player_id in before.queue if before and table.group_id else ():
        if before and before.offers_seat_to(player_id) and not table.offers_seat_to(player_id):
            await tx.outbox.withdraw(slot := _call_slot(table, player_id))
            if group := await tx.chats.of_group(table.group_id or 0):
                await parts.send(tx, group.id, OutgoingMessage(slot=slot))


def _call_slot(table: Table, player_id: int) -> str:
    return prompt_slot(player_id, f"next:{table.id}")


async def _tell_left(parts: ChatServices, tx: Transaction, news: QueueLeft) -> None:
    """A group sees the name go from the table's message, and gets no other."""

    def compose(words: Texts) -> OutgoingMessage:
        text = words(f"queue-left-{news.reason}", table=str(news.table.id))
        return OutgoingMessage(page([text], [play_row(words)]), silent=True)

    # It would come between a new game's hand and the finger.
    if news.reason is not QueueEnd.PLAYING:
        await parts.send_to_player(tx, news.player_id, compose)
