"""Deleting old tables, answers and commands in a group whose admins have asked for it.

The live tables and the last result stay. Any other message of the bot's goes after two minutes,
or sooner if a whole game has been played since. A tournament's own message is left alone.
"""

import math
from collections.abc import Sequence
from contextlib import suppress

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.play.result_picture import picture_slot
from bot.chat.ui.services import ChatServices
from bot.core.chat_state import Clutter, KnownChat, Screen
from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import UnreadableError
from bot.core.runtime.scheduler import ScheduledJob
from bot.core.store import Records, Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Status, Table
from bot.core.tournaments.timers import Timers

STAYS_SECONDS = 2 * MINUTE
#: A long queue of deletions would make the chat drop its answers, so they go in batches.
BATCH = 20
BATCH_SECONDS = 5


def subscribe(parts: ChatServices) -> None:
    parts.service.scheduler.add(Tidying(parts))


class Tidying(ScheduledJob):
    def __init__(self, parts: ChatServices) -> None:
        self._parts = parts
        self._timers = Timers(parts.service, self._sweep)
        parts.service.changes.watch(self._watch, moves=False)
        parts.delivery.letters.clutter.on_change.append(self._sweep_soon)

    async def resume(self) -> None:
        for chat_id in await self._parts.service.store.read.online.clutter.tidy_chat_ids():
            self._timers.set(chat_id)

    async def run_due(self) -> float | None:
        return await self._timers.run_due()

    async def _watch(self, tx: Transaction, change: Change) -> None:
        table = change.after
        if table.group_id and not table.is_live:
            await self._sweep_soon(tx, await tx.chats.of_group(table.group_id))

    async def _sweep_soon(self, tx: Transaction, chat: KnownChat | None) -> None:
        if chat and chat.group_id and (await tx.groups.get(chat.group_id)).tidy:
            self._timers.set_on_commit(tx, chat.id)

    async def _sweep(self, tx: Transaction, chat_id: int) -> None:
        chat, now = await tx.chats.get(chat_id), self._parts.service.clock.now()
        if chat is None or chat.group_id is None or not chat.open:
            return
        if not (group := await tx.groups.get(chat.group_id)).tidy:
            return
        closed = await _closed_tables(tx, chat)
        last = _last_result([table for _, table in closed])

        def goes_at(used_at: float) -> float:
            return now if last and used_at <= last.opened_at else used_at + STAYS_SECONDS

        times: dict[Screen | Clutter, float] = {
            screen: goes_at(table.active_at) for screen, table in closed if table is not last
        }
        for one in await tx.online.clutter.in_chat(chat.id):
            if not one.is_command:
                times[one] = goes_at(one.used_at)
            elif group.bot_is_admin:
                times[one] = now
        for due in [one for one, time in times.items() if time <= now][:BATCH]:
            await self._delete(tx, due)
            del times[due]
        if (soonest := min(times.values(), default=math.inf)) < math.inf:
            self._timers.set_on_commit(tx, chat.id, max(soonest, now + BATCH_SECONDS))

    async def _delete(self, tx: Transaction, old: Screen | Clutter) -> None:
        if isinstance(old, Screen):
            await tx.screens.remove(old)
            await self._parts.send(
                tx, old.chat_id, OutgoingMessage(slot=picture_slot(old.table_id))
            )
        else:
            await tx.online.clutter.remove(old.chat_id, old.message_id)
        if old.message_id:
            foreign = isinstance(old, Clutter) and old.is_command
            deletion = OutgoingMessage(message_id=old.message_id, foreign=foreign)
            await self._parts.send(tx, old.chat_id, deletion)


async def _closed_tables(records: Records, chat: KnownChat) -> list[tuple[Screen, Table]]:
    closed = []
    for screen in await records.screens.in_chat(chat.id):
        with suppress(UnreadableError):
            if (table := await records.tables.get(screen.table_id)) and not table.is_live:
                closed.append((screen, table))
    return closed


def _last_result(tables: Sequence[Table]) -> Table | None:
    finished = (table for table in tables if table.status is Status.FINISHED)
    return max(finished, key=lambda table: (table.active_at, table.id), default=None)
