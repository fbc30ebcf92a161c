"""Players who are not there: nobody at a tournament table may wait for one for long."""

from bot.core.play.model import Cause
from bot.core.play.results import never_moved
from bot.core.runtime.clock import MINUTE
from bot.core.runtime.scheduler import ScheduledJob
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Seat, Status, Table, TableKind
from bot.core.tournaments.timers import Timers

#: How long a player with no chat has to open the table before they count as unreachable.
ARRIVAL_SECONDS = 15
#: A turn that no interface has delivered in this long never will be.
UNDELIVERED_SECONDS = 10 * MINUTE


class AbsenceTracker(ScheduledJob):
    def __init__(self, service: Service) -> None:
        self._service = service
        self._timers = Timers(service, self._on_timer)
        self._resumed_at = 0.0

    async def watch(self, tx: Transaction, change: Change) -> None:
        table = change.after
        if table.kind is not TableKind.TOURNAMENT or table.status is not Status.PLAYING:
            return
        if await _no_shows(tx, table):
            self._timers.set_on_commit(tx, table.id)
        elif any(seat.awaits_clock for seat in table.seats):
            self._timers.set_on_commit(tx, table.id, self._service.clock.now() + ARRIVAL_SECONDS)

    async def resume(self) -> None:
        self._resumed_at = self._service.clock.now()
        for table_id in await self._service.store.read.tables.live_ids():
            self._timers.set(table_id)

    async def run_due(self) -> float | None:
        return await self._timers.run_due()

    async def _on_timer(self, tx: Transaction, table_id: int) -> None:
        table = await tx.tables.get(table_id)
        if table is None or table.kind is not TableKind.TOURNAMENT or not table.is_live:
            return
        if no_shows := await _no_shows(tx, table):
            await self._service.play.leave(tx, table_id, no_shows[0], Cause.TIMEOUT)
            return
        now, since = self._service.clock.now(), max(table.active_at, self._resumed_at)
        for number, seat in enumerate(table.seats, 1):
            if not seat.awaits_clock:
                continue
            reachable = await self._is_reachable(tx, table, seat)
            due = since + (UNDELIVERED_SECONDS if reachable else ARRIVAL_SECONDS)
            if due <= now:
                table = table.with_seat(number, deadline=now + seat.seconds)
                await self._service.changes.save(tx, table, quiet=True)
            else:
                self._timers.set_on_commit(tx, table_id, min(due, now + ARRIVAL_SECONDS))

    async def _is_reachable(self, records: Records, table: Table, seat: Seat) -> bool:
        if self._service.presence.is_on_web(seat.player_id, table.id):
            return True
        chat = await records.chats.of_player(seat.player_id)
        return chat is not None and chat.open


async def _no_shows(records: Records, table: Table) -> list[int]:
    """The seats whose clock has run out before their first move."""
    late = [n for n, seat in enumerate(table.seats, 1) if seat.timeouts and seat.left_at is None]
    game = await records.games.get(table.id) if late else None
    return [n for n in late if game and never_moved(table, game, n) and n not in game.state.out]
