"""Getting screens and letters to Telegram, within its limits and through its faults."""

import asyncio

from aiogram import Bot

from bot.chat.delivery.lanes import Lanes
from bot.chat.delivery.letters import Letters
from bot.chat.delivery.painter import Painter
from bot.chat.delivery.reach import Reach
from bot.chat.delivery.screens import Screens
from bot.chat.delivery.start_prompts import StartPrompts
from bot.chat.delivery.sweeper import Sweeper
from bot.chat.delivery.toasts import Toasts
from bot.chat.links import Links
from bot.core.runtime.clock import Clock
from bot.core.runtime.tasks import Tasks
from bot.core.service import Service


class Delivery:
    """`timer` measures rates and pauses; the service's clock is for the time of day."""

    def __init__(
        self, service: Service, bot: Bot, links: Links, timer: Clock, *, pacing: bool
    ) -> None:
        self._store = service.store
        self.lanes = Lanes(bot, timer, pacing=pacing)
        self.toasts = Toasts(bot, timer)
        self.reach = Reach(service.store, self.lanes, service.clock)
        self.letters = Letters(service.store, self.lanes, self.reach, service.clock)
        painter = Painter(service, self.lanes, self.reach, self.letters, links)
        self.screens = Screens(painter, self.reach, service.presence)
        self._sweeper = Sweeper(service.store.read, self.lanes, painter)
        self._background = Tasks()
        prompts = StartPrompts(self.letters)
        self.reach.on_opened.append(prompts.on_opened)
        service.accounts.on_erase.append(prompts.remove)
        service.presence.on_left.append(self._wake_hand)
        service.changes.watch(self.screens.watch)

    async def start(self) -> None:
        self.lanes.start()
        await self.letters.resume()
        await self._sweeper.begin()
        self._background.spawn(self._sweeper.finish())

    async def stop(self, seconds: float) -> None:
        await self._background.finish()
        await asyncio.gather(self.lanes.stop(seconds), self.toasts.stop(seconds))

    def _wake_hand(self, player_id: int, table_id: int) -> None:
        self._background.spawn(self.screens.wake(self._store.read, player_id, table_id))
