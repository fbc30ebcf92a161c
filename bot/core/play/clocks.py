"""What time does to tables: turn clocks, reminders, held seats and expiry."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import structlog

from bot.core.play.model import Cause
from bot.core.play.moves import Play, running_game
from bot.core.play.presence import Presence
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import UnreadableError
from bot.core.runtime.scheduler import RETRY_SECONDS, ScheduledJob, succeeds
from bot.core.store import Store, Transaction
from bot.core.tables.changes import Changes
from bot.core.tables.model import HOLD_SECONDS, TIMEOUTS_TO_LEAVE, Status, Table
from bot.core.tables.seating import with_seats_left
from engine import Verb, timeout_move, view_of

log = structlog.get_logger()

#: How often the tables that an outage holds up are looked at.
OUTAGE_LOOK_SECONDS = 2

_Action = Callable[[Transaction, Table], Awaitable[Table]]


class Clocks(ScheduledJob):
    def __init__(
        self,
        store: Store,
        changes: Changes,
        play: Play,
        clock: Clock,
        presence: Presence | None = None,
        hears: Callable[[], Awaitable[bool]] | None = None,
    ) -> None:
        self._presence = presence or Presence()
        self._hears = hears
        self._store = store
        self._changes = changes
        self._play = play
        self._clock = clock

    async def start(self, table_id: int, seat: int, turn: int) -> None:
        """Start a seat's clock: its turn has reached the player, or never will."""
        # Every restart starts the clocks afresh, so a power cut can lose nothing here.
        async with self._store.transaction(durable=False) as tx:
            table = await tx.tables.get(table_id)
            if table is None or table.status is not Status.PLAYING:
                return
            now = table.seats[seat - 1]
            if now.turn == turn and now.awaits_clock:
                table = table.with_seat(seat, deadline=self._clock.now() + now.seconds)
                await self._changes.save(tx, table, quiet=True)

    async def resume(self) -> None:
        await self._for_each(await self._store.read.tables.live_ids(), self._resume)

    async def run_due(self) -> float | None:
        due = await self._store.read.tables.due_ids(self._clock.now())
        on_web = [table_id for table_id in due if not await self._needs_chat(table_id)]
        if on_web != due and self._hears is not None and not await self._hears():
            if not on_web:
                return self._clock.now() + OUTAGE_LOOK_SECONDS
            due = on_web
        if not await self._for_each(due, self._run_due):
            return self._clock.now() + RETRY_SECONDS
        return await self._store.read.tables.next_wake()

    async def _needs_chat(self, table_id: int) -> bool:
        """In an outage a table goes on if someone has it open on the web, and nobody in chat."""
        try:
            table = await self._store.read.tables.get(table_id)
        except UnreadableError:
            return False
        people = [seat.player_id for seat in table.seats if not seat.level] if table else []
        away = [one for one in people if not self._presence.is_on_web(one, table_id)]
        return away == people or any([await self._store.read.chats.of_player(one) for one in away])

    async def _for_each(self, table_ids: list[int], action: _Action) -> bool:
        """Whether all went well. One table's fault does not hold up the others."""
        return all(
            [await succeeds(self._apply(n, action), f"clock of table {n}") for n in table_ids]
        )

    async def _apply(self, table_id: int, action: _Action) -> None:
        try:
            async with self._store.transaction() as tx:
                if (table := await tx.tables.get(table_id)) and table.is_live:
                    await action(tx, table)
        except UnreadableError:
            await self.set_aside(table_id)

    async def set_aside(self, table_id: int) -> None:
        """Close a live table whose stored game cannot be read."""
        log.error("stored game cannot be read", table=table_id)
        async with self._store.transaction() as tx:
            try:
                if (table := await tx.tables.get(table_id)) and table.is_live:
                    await self._changes.save(tx, table.closed(Status.BROKEN, self._clock.now()))
            except UnreadableError:
                await tx.tables.set_aside(table_id)

    async def _resume(self, tx: Transaction, table: Table) -> Table:
        """Every running turn gets its whole clock again, from when the hand is delivered."""
        now = self._clock.now()
        seats = tuple(replace(seat, deadline=None, reminded=False) for seat in table.seats)
        held_until = now + HOLD_SECONDS if table.held_until else None
        # Nothing expires in the first minutes, so that people can come back.
        active_at = table.active_at + max(0, now + 10 * HOLD_SECONDS - table.expires_at)
        resumed = replace(table, seats=seats, held_until=held_until, active_at=active_at)
        # Saving is also what sets clocks and computer players going.
        waits = any(seat.turn is not None and (seat.seconds or seat.level) for seat in seats)
        if resumed == table and not waits:
            return table
        if table.status is Status.PLAYING:
            await running_game(tx, table.id)
        return await self._changes.save(tx, resumed)

    async def _run_due(self, tx: Transaction, table: Table) -> Table:
        """Does one thing; a table with more to do is simply due again."""
        now = self._clock.now()
        if table.held_until is not None and table.held_until <= now:
            table = with_seats_left(replace(table, held_until=None), table.seated, now)
            return await self._changes.save(tx, table)
        for number, seat in enumerate(table.seats, 1):
            if seat.deadline is not None and seat.deadline <= now:
                return await self._time_out(tx, table, number)
            if (reminder_at := table.reminder_for(seat)) is not None and reminder_at <= now:
                return await self._changes.save(tx, table.with_seat(number, reminded=True))
        if table.expires_at <= now:
            return await self._changes.save(tx, table.closed(Status.EXPIRED, now))
        return table

    async def _time_out(self, tx: Transaction, table: Table, seat: int) -> Table:
        _, game = await running_game(tx, table.id)
        move = timeout_move(view_of(game.state, seat))
        timeouts = table.seats[seat - 1].timeouts + 1
        if move.verb is not Verb.PASS and timeouts >= TIMEOUTS_TO_LEAVE:
            await self._changes.save(tx, table.with_seat(seat, timeouts=timeouts), quiet=True)
            return await self._play.leave(tx, table.id, seat, Cause.TIMEOUT)
        return await self._play.move(tx, table.id, seat, move, table.version, Cause.TIMEOUT)
