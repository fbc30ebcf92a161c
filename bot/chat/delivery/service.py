"""The parts of delivery, put together."""

import asyncio

from aiogram import Bot

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.reachability import Reachability
from bot.chat.delivery.screen_updater import ScreenUpdater
from bot.chat.delivery.start_prompts import StartPrompts
from bot.chat.delivery.startup_redraw import StartupRedraw
from bot.chat.delivery.table_screens import TableScreens
from bot.chat.delivery.toasts import Toasts
from bot.chat.ui.links import Links
from bot.core.runtime.clock import Clock
from bot.core.runtime.tasks import Tasks
from bot.core.service import Service


class Delivery:
    """`timer` measures rates and pauses; the service's clock is for the time of day."""

    def __init__(
        self, service: Service, bot: Bot, links: Links, timer: Clock, *, pacing: bool
    ) -> None:
        self._store = service.store
        self.lanes = ChatQueues(bot, timer, pacing=pacing)
        self.toasts = Toasts(bot, timer)
        self.reach = Reachability(service.store, self.lanes, service.clock)
        self.letters = Outbox(service.store, self.lanes, self.reach, service.clock)
        updater = ScreenUpdater(service, self.lanes, self.reach, self.letters, links)
        self.screens = TableScreens(updater, self.reach, service.presence)
        self._startup_redraw = StartupRedraw(service.store.read, self.lanes, updater)
        self._background = Tasks()
        self.prompts = StartPrompts(self.letters, self.reach)
        self.reach.on_opened.append(self.prompts.on_opened)
        service.accounts.on_erase.append(self.prompts.remove)
        service.presence.on_left.append(self._update_hand)
        service.changes.watch(self.screens.watch)

    async def start(self) -> None:
        self.lanes.start()
        await self.letters.resume()
        await self._startup_redraw.begin()
        self._background.spawn(self._startup_redraw.finish())

    async def stop(self, seconds: float) -> None:
        await self._background.finish()
        await asyncio.gather(self.lanes.stop(seconds), self.toasts.stop(seconds))

    def _update_hand(self, player_id: int, table_id: int) -> None:
        self._background.spawn(self.screens.wake(self._store.read, player_id, table_id))
