"""A rematch: the same table again, with a seat held for each player of the last game."""

from collections.abc import Sequence

from bot.core.store import Records
from bot.core.tables.model import Seat, Status, Table


async def rematch_of(records: Records, table: Table) -> Table | None:
    """The table's rematch, unless that has been given up."""
    rematch = await records.tables.get(table.rematch_id) if table.rematch_id else None
    return rematch if rematch and (rematch.is_live or rematch.status is Status.FINISHED) else None


async def live_rematch_of(records: Records, table: Table, player_id: int | None) -> Table | None:
    """The rematch that is not over yet. A rematch of a rematch counts only for its own players."""
    direct = rematch = await rematch_of(records, table)
    while rematch is not None and not rematch.is_live:
        rematch = await rematch_of(records, rematch)
    return rematch if rematch is direct or (rematch and player_id in rematch.circle) else None


def rematch_circle(seats: Sequence[Seat], durak: int | None) -> tuple[Seat, ...]:
    """The same circle, turned so that the durak deals; after a draw, the old seat 1 does."""
    dealer = durak or 1
    return (*seats[dealer:], *seats[:dealer])
