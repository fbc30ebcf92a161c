"""Telling people that a table asks whether they are still there, and what came of silence."""

from bot.core.notices import Notices, SeatLost, StillThere
from bot.core.runtime.clock import Clock
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Status


class ReadyCheck:
    def __init__(self, notices: Notices, clock: Clock) -> None:
        self._notices = notices
        self._clock = clock

    async def watch(self, tx: Transaction, change: Change) -> None:
        before, table = change.before, change.after
        if before is None or before.status is not Status.LOBBY:
            return
        timed_out = before.held_until is not None and before.held_until <= self._clock.now()
        for old in before.seats:
            new = table.seat_of(old.player_id)
            if new is not None and new.asked and not old.asked:
                await self._notices.tell(tx, StillThere(old.player_id, table))
            elif new is None and old.asked and timed_out:
                await self._notices.tell(tx, SeatLost(old.player_id, table))
