"""Sending the notices of a new table, and taking them back once it wants no more players."""

import asyncio
from functools import partial

from aiogram.enums import ChatMemberStatus

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.groups.notify.screens import table_opened_page
from bot.chat.intake.runner import ask_role
from bot.chat.ui.services import ChatServices, addressee
from bot.core.groups.model import GroupSubscription
from bot.core.groups.subscriptions import mark_told, to_be_told
from bot.core.store import Transaction
from bot.core.tables.changes import Change, require_table
from bot.core.tables.model import Status, Table


def subscribe(parts: ChatServices) -> None:
    parts.service.changes.watch(partial(_watch, parts), moves=False)
    parts.service.profiles.on_rename.append(partial(_withdraw_naming, parts))


async def _watch(parts: ChatServices, tx: Transaction, change: Change) -> None:
    before, table = change.before, change.after
    if table.group_id is None:
        return
    if before is None:
        if await tx.online.subscriptions.of_group(table.group_id):
            tx.after_commit(lambda: parts.errands.spawn(_tell(parts, table.id)))
    elif before.status is not Status.LOBBY:
        return
    elif table.status is not Status.LOBBY or table.host_id != before.host_id:
        await _withdraw(parts, tx, _slot(table))
    else:
        for seat in table.seats:
            if before.number_of(seat.player_id) is None:
                await _withdraw(parts, tx, _slot(table, seat.player_id))


async def _tell(parts: ChatServices, table_id: int) -> None:
    """After the commit, since it waits for Telegram, and only then is a rematch known as one."""
    store, clock = parts.service.store, parts.service.clock
    asked = await to_be_told(store.read, await require_table(store.read, table_id), clock.now())
    gone = await asyncio.gather(*(_has_left(parts, one) for one in asked))
    async with store.transaction() as tx:
        for one, left in zip(asked, gone, strict=True):
            if left:
                await tx.online.subscriptions.remove(one.group_id, one.player_id)
        table = await require_table(tx, table_id)
        for one in await to_be_told(tx, table, clock.now()):
            if one in asked:
                await _send(parts, tx, table, one)
                await mark_told(tx, one, clock.now())


async def _has_left(parts: ChatServices, subscription: GroupSubscription) -> bool:
    """A notice is a way to the table, and a bot that is no admin is not told of all who leave."""
    chats = parts.service.store.read.chats
    group = await chats.of_group(subscription.group_id)
    own = await chats.of_player(subscription.player_id)
    if group is None or own is None:
        return False
    role = await ask_role(parts.delivery.bot, parts.timer, group.id, own.id)
    return role in (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED)


async def _send(parts: ChatServices, tx: Transaction, table: Table, to: GroupSubscription) -> None:
    if found := await addressee(tx, to.player_id):
        chat, player, texts = found
        group, host = await tx.groups.get(to.group_id), await tx.players.get(table.host_id)
        message = OutgoingMessage(
            table_opened_page(texts, group, table, host),
            silent=not player.preferences.sound_invitations,
            slot=_slot(table, player.id),
            can_wait=True,
            about=host.id,
        )
        await parts.send(tx, chat.id, message, once=message.slot)


async def _withdraw_naming(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    for table in await tx.tables.live_of_player(player_id):
        if table.group_id and table.status is Status.LOBBY and table.host_id == player_id:
            await _withdraw(parts, tx, _slot(table))


async def _withdraw(parts: ChatServices, tx: Transaction, prefix: str) -> None:
    for chat_id, slot in await tx.outbox.withdraw(prefix):
        await parts.send(tx, chat_id, OutgoingMessage(slot=slot, can_wait=True))


def _slot(table: Table, player_id: int | None = None) -> str:
    """Without a player, what all of the table's slots begin with."""
    return f"table-opened:{table.id}:" + (f"{player_id}:" if player_id else "")
