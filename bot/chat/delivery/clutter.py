"""Noting the answers and commands in a group, so that they can be deleted if its admins ask.

They are noted whatever the group's settings, or tidying could not begin with what is there.
"""

from bot.core.chat_state import Clutter, KnownChat
from bot.core.runtime.clock import Clock
from bot.core.store import Transaction, Watchers


class ClutterLog:
    def __init__(self, clock: Clock) -> None:
        #: Told of a group's chat whose clutter has changed.
        self.on_change = Watchers[KnownChat]()
        self._clock = clock

    async def add(
        self, tx: Transaction, chat: KnownChat, message_id: int, *, is_command: bool = False
    ) -> None:
        await tx.online.clutter.save(Clutter(chat.id, message_id, self._clock.now(), is_command))
        await self.on_change.tell(tx, chat)

    async def wrote(
        self, tx: Transaction, chat: KnownChat, message_id: int, *, is_new: bool
    ) -> None:
        """An edit only renews what is clutter already, so that a menu in use stays."""
        if is_new:
            await self.add(tx, chat, message_id)
        else:
            await tx.online.clutter.touch(chat.id, message_id, self._clock.now())
            await self.on_change.tell(tx, chat)
