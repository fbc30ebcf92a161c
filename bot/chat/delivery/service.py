"""The parts of delivery, put together, and the redrawing of screens after a start."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from aiogram import Bot

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.ephemeral import EphemeralMessages
from bot.chat.delivery.group_hands import GroupHands
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.pacing import MESSAGES_A_SECOND, Priority
from bot.chat.delivery.reachability import Reachability
from bot.chat.delivery.screen_updater import ScreenUpdater
from bot.chat.delivery.start_prompts import StartPrompts
from bot.chat.delivery.table_screens import TableScreens
from bot.chat.delivery.toasts import Toasts
from bot.chat.ui.links import Links
from bot.core.chat_state import Screen
from bot.core.runtime.clock import Clock
from bot.core.runtime.workers import Tasks
from bot.core.service import Service
from bot.core.store import Records

#: Those of the tables that changed last are all but certain to hold every stale one.
AT_ONCE = 300
BUSY_QUEUES = 10


class StartupRedraw:
    """Any screen may be stale after a start, but idle tables must not hold up those who play."""

    def __init__(self, records: Records, lanes: ChatQueues, painter: ScreenUpdater) -> None:
        self._records = records
        self._queues = lanes
        self._updater = painter
        self._left: list[Screen] = []

    async def begin(self) -> None:
        screens = await self._records.screens.unsettled()
        for number, screen in enumerate(screens):
            if screen.stale or screen.reposts or screen.message_id is None:
                self._updater.mark(screen, Priority.ANSWER)
            elif number < AT_ONCE:
                self._updater.mark(screen, Priority.WATCHING)
            else:
                self._left.append(screen)

    async def finish(self) -> None:
        self._left.reverse()
        while self._left:
            await self._queues.until_fewer_than(BUSY_QUEUES)
            self._updater.mark(self._left.pop(), Priority.WATCHING)


class Delivery:
    """`timer` measures rates and pauses; the service's clock is for the time of day."""

    def __init__(
        self,
        service: Service,
        bot: Bot,
        links: Links,
        timer: Clock,
        *,
        pacing: bool,
        rate: int = MESSAGES_A_SECOND,
        ephemeral: bool = True,
    ) -> None:
        self.bot = bot
        self._store = service.store
        self.lanes = ChatQueues(bot, timer, pacing=pacing, rate=rate)
        self._links = links
        self.toasts = Toasts(bot, timer)
        self.reach = Reachability(service.store, self.lanes, service.clock)
        self.letters = Outbox(service.store, self.lanes, self.reach, service.clock)
        self.ephemeral = EphemeralMessages(
            service.store, self.lanes, self.letters, service.clock, enabled=ephemeral
        )
        updater = ScreenUpdater(service, self.lanes, self.reach, self.letters, links)
        self.screens = TableScreens(updater, self.reach, service.presence)
        self.group_hands = GroupHands(
            service, self.lanes, self.reach, self.letters, self.ephemeral, updater, links
        )
        self.screens.leave_group = self.group_hands.leave_group
        self._startup_redraw = StartupRedraw(service.store.read, self.lanes, updater)
        #: Each runs from the start until the stop.
        self.loops: list[Callable[[], Coroutine[Any, Any, None]]] = []
        self._background = Tasks()
        self._waking = Tasks()
        self.prompts = StartPrompts(self.letters, self.reach)
        self.reach.on_opened.append(self.prompts.on_opened)
        service.accounts.on_erase.append(self.prompts.remove)
        service.profiles.on_write_access.append(self.reach.allowed)
        service.presence.on_left.append(self._update_hand)
        service.accounts.on_erase.append(self.group_hands.remove_all)
        service.changes.watch(self.group_hands.watch)
        service.changes.watch(self.screens.watch)

    @property
    def idle(self) -> bool:
        return self.lanes.idle and self.toasts.idle and not self._waking

    async def start(self) -> None:
        self.lanes.start()
        await self.letters.resume(self._links.complete)
        await self._startup_redraw.begin()
        self._background.spawn(self._startup_redraw.finish())
        for loop in self.loops:
            self._background.spawn(loop())

    async def stop(self, seconds: float) -> None:
        await self._background.finish()
        await self._waking.finish()
        await asyncio.gather(self.lanes.stop(seconds), self.toasts.stop(seconds))

    def _update_hand(self, player_id: int, table_id: int) -> None:
        self._waking.spawn(self.screens.wake(self._store.read, player_id, table_id))
