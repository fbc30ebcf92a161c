"""Who is looking at which table, and starting the clocks that depend on it."""

from contextlib import suppress
from functools import partial

from bot.core.play.presence import KeepsUp
from bot.core.runtime.errors import StorageError, UnreadableError
from bot.core.runtime.workers import Tasks
from bot.core.service import Service
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Seat, Table
from bot.web.server.options import SiteOptions


class PresenceTracker:
    def __init__(self, service: Service, options: SiteOptions) -> None:
        self._service = service
        self._options = options
        self._tasks = Tasks()
        #: By player and table: the sockets whose pages show it.
        self._sockets: dict[tuple[int, int], list[KeepsUp]] = {}
        #: The table, seat and turn of each player who is being waited for.
        self._awaited: set[tuple[int, int, int | None]] = set()

    def arrive(self, player_id: int, table_id: int, socket: KeepsUp) -> None:
        self._sockets.setdefault((player_id, table_id), []).append(socket)
        self._come_to_web(player_id, table_id)

    def leave(self, player_id: int, table_id: int, socket: KeepsUp) -> None:
        self._sockets[player_id, table_id].remove(socket)
        if not self._sockets[player_id, table_id]:
            del self._sockets[player_id, table_id]
            self._service.presence.leave(player_id, table_id)
            self._tasks.spawn(self._after_leaving(player_id, table_id))

    def acted(self, player_id: int, table: Table) -> None:
        """Someone who had gone over to the chat is back on the web."""
        if (player_id, table.id) in self._sockets:
            self._come_to_web(player_id, table.id)
            self.delivered(player_id, table)

    def delivered(self, player_id: int, table: Table) -> None:
        """This state of the table has been sent to a page that is visible."""
        number = table.number_of(player_id)
        if number and self._service.presence.is_on_web(player_id, table.id):
            seat = table.seats[number - 1]
            if seat.awaits_clock:
                self._tasks.spawn(self._start_clock(table.id, number, seat))

    async def watch(self, tx: Transaction, change: Change) -> None:
        await self._await_absent(tx, change.after)

    async def stop(self) -> None:
        await self._tasks.finish()

    def _come_to_web(self, player_id: int, table_id: int) -> None:
        sockets = self._sockets[player_id, table_id]
        self._service.presence.arrive(player_id, table_id, lambda: any(one() for one in sockets))

    async def _after_leaving(self, player_id: int, table_id: int) -> None:
        with suppress(StorageError, UnreadableError):
            async with self._service.store.transaction() as tx:
                if table := await tx.tables.get(table_id):
                    await self._await_absent(tx, table)
                    if (player_id, table_id) not in self._sockets:
                        await self._service.lobbies.step_away(tx, table_id, player_id)

    async def _await_absent(self, tx: Transaction, table: Table) -> None:
        """The chat starts the clocks of those whom it can write to; the rest are ours."""
        for number, seat in enumerate(table.seats, 1):
            if not seat.awaits_clock or (seat.player_id, table.id) in self._sockets:
                continue
            if not self._options.bot_token or await tx.chats.of_player(seat.player_id) is None:
                tx.after_commit(partial(self._wait_for, table.id, number, seat))

    def _wait_for(self, table_id: int, number: int, seat: Seat) -> None:
        async def wait() -> None:
            await self._service.clock.wait(self._options.limits.absence_seconds)
            self._awaited.remove((table_id, number, seat.turn))
            await self._start_clock(table_id, number, seat)

        if (table_id, number, seat.turn) not in self._awaited:
            self._awaited.add((table_id, number, seat.turn))
            self._tasks.spawn(wait())

    async def _start_clock(self, table_id: int, number: int, seat: Seat) -> None:
        # Once the database works again every live table is saved anew, which brings us back.
        with suppress(StorageError, UnreadableError):
            await self._service.clocks.start(table_id, number, seat.turn or 0)
