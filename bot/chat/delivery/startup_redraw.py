"""Redrawing after a start, when nobody knows which screens the last run left stale."""

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.screen_updater import ScreenUpdater
from bot.core.chat_state import Screen
from bot.core.store import Records

#: Those of the tables that changed last are all but certain to hold every stale one.
AT_ONCE = 300
BUSY_QUEUES = 10


class StartupRedraw:
    """Thousands of idle tables must not get in the way of those who are playing."""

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
