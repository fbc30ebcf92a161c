"""Taking and leaving a lobby's seats. `Lobbies` is also the way to all else that a lobby does."""

from contextlib import suppress
from dataclasses import replace

from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.admission import (
    lobby_of,
    require_admitted,
    require_room_for,
    require_seat_for,
    require_welcome,
)
from bot.core.tables.changes import require_table
from bot.core.tables.consent import (
    changed_options,
    is_free,
)
from bot.core.tables.hosting import LobbyHosting
from bot.core.tables.model import (
    AWAY,
    Seat,
    Side,
    Status,
    Table,
    TableKind,
)
from bot.core.tables.partners import invited_side, require_place
from bot.core.tables.rematch import (
    as_rematch,
    earlier_side,
    is_mid_match,
    last_game_of,
    live_rematch_of,
    rematch_seats,
    with_queue_of,
)
from bot.core.tables.seating import without_player
from bot.core.tables.sides import is_swap, moved_to, sides_changed, swapped, why_no_deal


class Lobbies(LobbyHosting):
    async def join(
        self,
        tx: Transaction,
        table_id: int,
        player_id: int,
        side: Side | None = None,
        *,
        by_search: bool = False,
    ) -> Table:
        """`side` is for a new seat. Without one, see `_expected_side`."""
        table = await require_table(tx, table_id)
        require_seat_for(table, player_id)
        await require_admitted(tx, table, player_id)
        if table.has_seated(player_id):
            # A yes to changed options. The host may not have finished with them.
            return await self._save(tx, table, player_id, may_deal=False)
        if number := table.number_of(player_id):
            return await self._save(tx, table.with_seat(number, held=False), player_id)
        await require_room_for(tx, player_id)
        if table.starting:
            raise RefusedError("checking-seats")
        side = side or await self._expected_side(tx, table, player_id)
        seat = Seat(player_id, side=side, by_search=by_search)
        await require_place(tx, table, player_id, seat.side, self._clock.now())
        return await self._save(tx, replace(table, seats=(*table.seats, seat)), player_id)

    async def pick_side(
        self, tx: Transaction, table_id: int, player_id: int, side: Side | None
    ) -> Table:
        """Sit down on this side, or move to it. None leaves the side to be drawn.

        With both sides full it is a swap, or an offer of one.
        """
        table = await lobby_of(tx, table_id)
        if not table.has_sides:
            raise RefusedError("no-teams")
        if (number := table.number_of(player_id)) is None:
            return await self.join(tx, table_id, player_id, side)
        if not is_swap(table, number, side):
            await require_place(tx, table, player_id, side, self._clock.now())
            moved = moved_to(table, number, side)
        elif (exchanged := swapped(table, number)) is not None:
            moved = exchanged
        else:
            # It takes no held seat, which might deal the old sides at once.
            asking = table.with_seat(number, wants_swap=True)
            return await self._save(tx, asking, player_id, may_deal=False)
        if not table.has_seated(player_id):
            await self._changes.save(tx, moved)
            return await self.join(tx, table_id, player_id)
        # A full table with even sides waits only for its host to finish with the options.
        was_uneven = why_no_deal(table, table.seated) is not None
        return await self._save(tx, moved, player_id, may_deal=was_uneven)

    async def redraw(self, tx: Transaction, table_id: int) -> None:
        """For a change that a lobby shows and its table does not hold."""
        table = await tx.tables.get(table_id)
        if table is not None and table.status is Status.LOBBY:
            await self._changes.save(tx, table)

    async def still_here(self, tx: Transaction, table_id: int, player_id: int) -> None:
        """The player is looking at the lobby. Unlike a tap, that is no yes to a second game."""
        if await is_free(tx, player_id):
            await _save_seen_at(tx, table_id, player_id, self._clock.now())

    async def step_away(self, tx: Transaction, table_id: int, player_id: int) -> None:
        """The player keeps the seat, but is asked before a clock runs for them."""
        await _save_seen_at(tx, table_id, player_id, AWAY)

    async def leave(self, tx: Transaction, table_id: int, player_id: int) -> Table:
        table = await lobby_of(tx, table_id)
        if table.number_of(player_id) is None:
            raise RefusedError("not-seated")
        now = self._clock.now()
        table = without_player(replace(table, active_at=now), player_id, now)
        return await self._changes.save(tx, table)

    async def rematch(
        self, tx: Transaction, table_id: int, player_id: int, *, admin: bool = False
    ) -> Table:
        """Open the one rematch lobby of a finished game, or take a seat in it.

        One whose options or sides have changed is returned to be shown, and seats nobody.
        """
        old = await require_table(tx, table_id)
        if old.kind is TableKind.TOURNAMENT:
            raise RefusedError("tournament-table")
        if lobby := await live_rematch_of(tx, old, player_id):
            changed = changed_options(old.setup, lobby.setup) or sides_changed(old, lobby)
            if changed and lobby.status is Status.LOBBY:
                await require_welcome(tx, lobby, player_id)
                return lobby
            return await self.join(tx, lobby.id, player_id)
        old = await last_game_of(tx, old)
        seats = await rematch_seats(tx, old, player_id)
        mid_match = await is_mid_match(tx, old)
        lobby = await self.open(
            tx, player_id, old.setup, old.group_id, old.topic, admin=admin, mid_match=mid_match
        )
        lobby = as_rematch(lobby, old, seats, self._clock.now())
        lobby = await with_queue_of(tx, lobby, old, player_id)
        await self._changes.save(tx, replace(old, rematch_id=lobby.id, queue=(), removed=()))
        return await self._save(tx, lobby, player_id)

    async def _expected_side(self, tx: Transaction, table: Table, player_id: int) -> Side | None:
        """That of the friend who invited a partner, or the one that a latecomer played on."""
        if side := await invited_side(tx, table, player_id):
            return side
        if side := await earlier_side(tx, table, player_id):
            with suppress(RefusedError):
                await require_place(tx, table, player_id, side, self._clock.now())
                return side
        return None


async def _save_seen_at(tx: Transaction, table_id: int, player_id: int, seen_at: float) -> None:
    """No screen shows it, so no watcher is told."""
    table = await require_table(tx, table_id)
    number = table.number_of(player_id)
    if number and table.status is Status.LOBBY and table.has_seated(player_id):
        await tx.tables.save(table.with_seat(number, seen_at=seen_at))
