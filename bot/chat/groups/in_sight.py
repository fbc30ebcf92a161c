"""Posting a group's table again once talk has pushed it off the screen."""

import math

from cachetools import LRUCache

from bot.chat.delivery.pacing import Priority
from bot.chat.tables.callbacks import Panel
from bot.chat.ui.services import ChatServices
from bot.core.runtime.scheduler import ScheduledJob
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Table
from bot.core.tournaments.timers import Timers

#: About as many short messages as fill a phone's screen.
OUT_OF_SIGHT = 8
#: Between two returns of one table.
SHORTEST_STAY = 30
#: A burst of talk is looked at once.
LOOK_AFTER = 2
_REMEMBERED = 10_000


def subscribe(parts: ChatServices) -> None:
    parts.service.scheduler.add(TablesInSight(parts))


class TablesInSight(ScheduledJob):
    """A table returns once for each time that something happens at it, so an idle one rests."""

    def __init__(self, parts: ChatServices) -> None:
        self._clock = parts.service.clock
        self._screens = parts.delivery.screens
        self._talk = parts.delivery.reach.talk
        self._timers = Timers(parts.service, self._look)
        #: By table: when it last returned, and its `active_at` then.
        self._returned: LRUCache[int, tuple[float, float]] = LRUCache(_REMEMBERED)
        #: The chats in which no table could return, whose talk then costs no query.
        self._resting: LRUCache[int, bool] = LRUCache(_REMEMBERED)
        self._talk.on_more.append(self._on_talk)
        parts.service.changes.watch(self._watch)

    async def run_due(self) -> float | None:
        return await self._timers.run_due()

    def _on_talk(self, chat_id: int) -> None:
        if chat_id not in self._resting:
            self._timers.set(chat_id, self._clock.now() + LOOK_AFTER)

    async def _watch(self, tx: Transaction, change: Change) -> None:
        table = change.after
        if table.group_id and table.is_live and (chat := await tx.chats.of_group(table.group_id)):
            self._resting.pop(chat.id, None)
            screen = await tx.screens.get(table.id, chat.id)
            if screen and self._is_out_of_sight(table, chat.id, screen.message_id):
                self._timers.set_on_commit(tx, chat.id)

    async def _look(self, tx: Transaction, chat_id: int) -> None:
        chat, now = await tx.chats.get(chat_id), self._clock.now()
        if chat is None or chat.group_id is None:
            return
        if not (await tx.groups.get(chat.group_id)).tables_return:
            self._resting[chat_id] = True
            return
        waiting = 0
        for table in await tx.tables.live_in_group(chat.group_id):
            returned_at, active_at = self._returned.get(table.id, (-math.inf, None))
            screen = await tx.screens.get(table.id, chat.id)
            if screen is None or active_at == table.active_at:
                continue
            waiting += 1
            # An open panel must not move away under its host's finger.
            busy = screen.reposts or screen.draft not in ("", Panel.LOBBY)
            if busy or not self._is_out_of_sight(table, chat.id, screen.message_id):
                continue
            if now < returned_at + SHORTEST_STAY:
                self._timers.set_on_commit(tx, chat.id, returned_at + SHORTEST_STAY)
            else:
                self._returned[table.id] = now, table.active_at
                await self._screens.repost(tx, table, chat, Priority.WATCHING)
        if not waiting:
            self._resting[chat_id] = True

    def _is_out_of_sight(self, table: Table, chat_id: int, message_id: int | None) -> bool:
        below = self._talk.below(chat_id, table.topic, message_id) if message_id else 0
        return below >= OUT_OF_SIGHT
