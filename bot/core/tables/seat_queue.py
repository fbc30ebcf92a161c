"""Those who have said "I'm next" at a full or running table.

A place in the queue is no yes to a game. When a lobby has a free seat, it is held for the first in
the queue, who has to take it like a seat at a rematch, and stays in the queue until then. The queue
goes on from a game to its rematch, and ends if there is none.
"""

import math
from dataclasses import replace
from functools import partial

from bot.core.notices import Notices, QueueEnd, QueueLeft, SeatOffered
from bot.core.runtime.clock import MINUTE, Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.scheduler import ScheduledJob, Scheduler
from bot.core.store import Records, Store, Transaction
from bot.core.tables.admission import has_room, may_sit_at, require_admitted, require_room_for
from bot.core.tables.changes import Change, Changes, require_table
from bot.core.tables.consent import dealt_in, is_timed_game
from bot.core.tables.model import HOLD_SECONDS, Seat, Status, Table
from bot.core.tables.partners import require_place
from bot.core.tables.rematch import rematch_of
from bot.core.tables.seating import with_player_replaced, without_player

LONGEST_QUEUE = 10
#: How long the queue of a finished game waits for a rematch.
WAITS_SECONDS = 10 * MINUTE


class SeatQueues(ScheduledJob):
    def __init__(
        self, store: Store, changes: Changes, notices: Notices, scheduler: Scheduler, clock: Clock
    ) -> None:
        self._store = store
        self._changes = changes
        self._notices = notices
        self._scheduler = scheduler
        self._clock = clock
        #: No queue ends sooner, which spares most runs of the scheduler a query.
        self._due_at = -math.inf

    async def join(self, tx: Transaction, table_id: int, player_id: int) -> Table:
        table = await require_table(tx, table_id)
        if await rematch_of(tx, table):
            # Not followed: a listed game must not lead a stranger into an unlisted rematch.
            raise RefusedError("queue-moved")
        if not table.may_have_queue:
            raise RefusedError("no-queue-here")
        if not table.is_live and self._clock.now() >= _ends_at(table):
            raise RefusedError("table-closed")
        if place := table.place_of(player_id):
            raise RefusedError("already-queued", place=place)
        if table.number_of(player_id):
            raise RefusedError("queue-has-seat")
        await require_admitted(tx, table, player_id)
        await require_room_for(tx, player_id)
        if table.has_free_seat:
            raise RefusedError("seat-is-free")
        if len(table.queue) >= LONGEST_QUEUE:
            raise RefusedError("queue-full", limit=LONGEST_QUEUE)
        return await self._changes.save(tx, replace(table, queue=(*table.queue, player_id)))

    async def leave(self, tx: Transaction, table_id: int, player_id: int) -> Table:
        """Also from an earlier game's screen. It declines a seat that is on offer."""
        table = await _current_table(tx, table_id)
        if player_id not in table.queue:
            raise RefusedError("not-queued")
        return await self._changes.save(tx, without_player(table, player_id, self._clock.now()))

    async def set_rule(
        self,
        tx: Transaction,
        table_id: int,
        by: int | None,
        durak_leaves: bool,
        *,
        admin: bool = False,
    ) -> Table:
        """Unlike an option, it can be chosen during a game: that is when a queue forms."""
        table = await require_table(tx, table_id)
        if not table.may_have_queue:
            raise RefusedError("no-queue-here")
        if not table.is_live and not table.queue:
            raise RefusedError("table-closed")
        if not admin and by != table.host_id:
            raise RefusedError("host-only")
        result = await tx.results.get(table.id)
        lost = result is not None and table.number_of(by) in result.losers
        if lost and table.durak_leaves and not durak_leaves:
            raise RefusedError("rule-after-loss")
        return await self._changes.save(tx, replace(table, durak_leaves=durak_leaves))

    async def review(self, tx: Transaction) -> None:
        """After a block or a ban: drop from every queue those who may not sit there now."""
        for listed in await tx.tables.with_queue():
            for player_id in listed.queue:
                table = await require_table(tx, listed.id)
                if player_id in table.queue and not await may_sit_at(tx, table, player_id):
                    await self.leave(tx, table.id, player_id)

    async def erase(self, tx: Transaction, player_id: int) -> None:
        for table in await tx.tables.with_queue(player_id):
            table = replace(table, removed=tuple(p for p in table.removed if p != player_id))
            if player_id in table.queue:
                table = without_player(table, player_id, self._clock.now())
            await self._changes.save(tx, table)

    async def merge(self, tx: Transaction, guest_id: int, into_id: int) -> None:
        """A live table where the guest has a seat is handed over whole, by `Accounts`."""
        for table in await tx.tables.with_queue(guest_id):
            if not (table.is_live and table.number_of(guest_id)):
                await self._changes.save(tx, with_player_replaced(table, guest_id, into_id))

    async def prepare(self, tx: Transaction, table: Table) -> Table:
        """Every table passes here before it is saved, so no free seat is left unoffered."""
        if not table.queue and not table.removed:
            return table
        if not table.is_live and table.status is not Status.FINISHED:
            return replace(table, queue=(), removed=())
        waits = (p for p in table.queue if not (seat := table.seat_of(p)) or seat.offered)
        table, now = replace(table, queue=tuple(waits)), self._clock.now()
        for player_id in table.waiting:
            if not table.has_free_seat or not await _has_unkept_place(tx, table, player_id, now):
                break
            if not await may_sit_at(tx, table, player_id):
                table = without_player(table, player_id, now)
            elif await has_room(tx, player_id):
                seats = (*table.seats, Seat(player_id, held=True))
                table = replace(table, seats=seats, held_until=now + HOLD_SECONDS)
        return table

    async def watch(self, tx: Transaction, change: Change) -> None:
        before, table = change.before, change.after
        if before is not None and (before.queue or table.queue):
            await self._tell(tx, before, table)
        if not table.is_live and (table.queue or table.removed):
            tx.after_commit(partial(self._wake_by, _ends_at(table)))
        for player_id in dealt_in(change) if is_timed_game(table) else ():
            for other in await tx.tables.with_queue(player_id):
                if player_id in other.queue:
                    other = await self.leave(tx, other.id, player_id)
                    await self._notices.tell(tx, QueueLeft(player_id, other, QueueEnd.PLAYING))

    async def run_due(self) -> float | None:
        if (now := self._clock.now()) >= self._due_at:
            async with self._store.transaction() as tx:
                over = [table for table in await tx.tables.with_queue() if not table.is_live]
                for table in (one for one in over if _ends_at(one) <= now):
                    await self._changes.save(tx, replace(table, queue=(), removed=()))
                later = min((at for at in map(_ends_at, over) if at > now), default=math.inf)
                tx.after_commit(partial(setattr, self, "_due_at", later))
        return self._due_at if self._due_at < math.inf else None

    def _wake_by(self, time: float) -> None:
        self._due_at = min(self._due_at, time)
        self._scheduler.wake_by(time)

    async def _tell(self, tx: Transaction, before: Table, table: Table) -> None:
        now = self._clock.now()
        for player_id in table.queue:
            if table.offers_seat_to(player_id) and not before.number_of(player_id):
                await self._notices.tell(tx, SeatOffered(player_id, table))
        timed_out = before.held_until is not None and before.held_until <= now
        # A queue that goes on to a rematch leaves this table too.
        ended = not table.is_live and table.rematch_id == before.rematch_id
        ended = ended and (table.status is not Status.FINISHED or _ends_at(table) <= now)
        for player_id in before.queue:
            if player_id in table.queue or table.has_seated(player_id):
                continue
            if timed_out and before.offers_seat_to(player_id):
                await self._notices.tell(tx, QueueLeft(player_id, table, QueueEnd.SILENT))
            elif ended:
                await self._notices.tell(tx, QueueLeft(player_id, table, QueueEnd.CLOSED))


async def _current_table(records: Records, table_id: int) -> Table:
    """The table, or the last of its rematches."""
    table = await require_table(records, table_id)
    while rematch := await rematch_of(records, table):
        table = rematch
    return table


def _ends_at(table: Table) -> float:
    """When the queue of a table that is over ends. Only a finished game can have a rematch."""
    return table.active_at + (WAITS_SECONDS if table.status is Status.FINISHED else -math.inf)


async def _has_unkept_place(records: Records, table: Table, player_id: int, now: float) -> bool:
    try:
        await require_place(records, table, player_id, None, now)
    except RefusedError:
        return False
    return True
