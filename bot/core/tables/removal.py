"""A host's putting someone out of a lobby or its queue. It holds for the rematches too."""

from dataclasses import replace

from bot.core.notices import Notices, Removed
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.admission import hosted_lobby
from bot.core.tables.changes import Changes
from bot.core.tables.model import Table
from bot.core.tables.seating import without_player

#: Beyond this the earliest is forgotten, so that the host's list of them fits a screen.
MOST_REMOVED = 20


def removable(lobby: Table) -> list[int]:
    """The people in its seats and its queue, but for the host."""
    people = (seat.player_id for seat in lobby.seats if not seat.computer)
    return [one for one in (*people, *lobby.waiting) if one != lobby.host_id]


class Removals:
    def __init__(self, changes: Changes, notices: Notices, clock: Clock) -> None:
        self._changes = changes
        self._notices = notices
        self._clock = clock

    async def remove(
        self, tx: Transaction, table_id: int, by: int | None, player_id: int, *, admin: bool = False
    ) -> Table:
        lobby = await hosted_lobby(tx, table_id, by, admin=admin)
        if player_id not in removable(lobby):
            raise RefusedError("not-removable")
        now, removed = self._clock.now(), (*lobby.removed, player_id)[-MOST_REMOVED:]
        lobby = without_player(replace(lobby, removed=removed, active_at=now), player_id, now)
        lobby = await self._changes.save(tx, lobby)
        await self._notices.tell(tx, Removed(player_id, lobby))
        return lobby

    async def let_back(
        self, tx: Transaction, table_id: int, by: int | None, player_id: int, *, admin: bool = False
    ) -> Table:
        """It seats nobody: they may only ask again."""
        lobby = await hosted_lobby(tx, table_id, by, admin=admin)
        removed = tuple(one for one in lobby.removed if one != player_id)
        return await self._changes.save(tx, replace(lobby, removed=removed))
