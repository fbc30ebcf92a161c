"""Who may search."""

from math import ceil

from bot.core.runtime.clock import DAY, MINUTE
from bot.core.runtime.errors import RefusedError
from bot.core.store import Records
from bot.core.tables.admission import require_public_play, require_room_for
from bot.core.tables.model import Status, Table, TableKind

NO_SHOWS_IN_A_DAY = 3
CLOSED_SECONDS = 10 * MINUTE
#: Keeps the question cheap for a player with thousands of games.
GAMES_LOOKED_AT = 300


async def found_table(records: Records, player_id: int) -> Table | None:
    """The live table that a search has given the player."""
    for table in await records.tables.live_of_player(player_id):
        seat = table.seat_of(player_id)
        if (table.kind is TableKind.QUICK and table.status is Status.PLAYING) or (
            seat and seat.by_search
        ):
            return table
    return None


async def require_may_search(records: Records, player_id: int, now: float) -> None:
    if table := await found_table(records, player_id):
        raise RefusedError("already-playing", table=table.id)
    await require_public_play(records, player_id)
    await require_room_for(records, player_id)
    await require_queue_open(records, player_id, now)


async def may_search(records: Records, player_id: int, now: float) -> bool:
    try:
        await require_may_search(records, player_id, now)
    except RefusedError:
        return False
    return True


async def require_queue_open(records: Records, player_id: int, now: float) -> None:
    times = await records.online.history.losses_without_a_move(player_id, GAMES_LOOKED_AT)
    latest = max(times, default=0)
    rest = latest + CLOSED_SECONDS - now
    if rest > 0 and sum(latest - time < DAY for time in times) >= NO_SHOWS_IN_A_DAY:
        raise RefusedError("queue-closed", minutes=ceil(rest / MINUTE))
