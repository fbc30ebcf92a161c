"""How each person's first table ended for them.

Seats say so for as long as they exist. `former_seats` remembers the earliest one that is gone,
because its player left the lobby or its table was pruned.
"""

from bot.core.tables.model import TIMEOUTS_TO_LEAVE, Table
from bot.storage.access import Access

OUTCOMES = (
    "finished", "lobby_expired", "left_lobby", "never_pressed_start", "left_game", "timed_out",
    "cancelled", "under_way",
)  # fmt: skip

# Someone with a closed chat can still play in the Mini App, so their own moves are asked for.
_SEATS = f"""
SELECT player_id, id AS table_id, iif(wake_at IS NULL, active_at, 9e18) AS ended_at, CASE
    WHEN left_at IS NULL AND wake_at IS NOT NULL THEN 'under_way'
    WHEN NOT EXISTS (SELECT 1 FROM games WHERE table_id = tables.id)
        THEN iif(status = 'expired', 'lobby_expired', 'cancelled')
    WHEN EXISTS (SELECT 1 FROM chats WHERE player_id = seats.player_id AND NOT open)
        AND NOT EXISTS (SELECT 1 FROM moves
            WHERE table_id = tables.id AND seat = seats.number AND cause = 'player')
        THEN 'never_pressed_start'
    WHEN left_at IS NOT NULL THEN iif(timeouts < {TIMEOUTS_TO_LEAVE}, 'left_game', 'timed_out')
    WHEN status = 'finished' THEN 'finished'
    WHEN status = 'expired' THEN 'timed_out'
    ELSE 'cancelled'
END AS outcome FROM tables JOIN seats ON seats.table_id = tables.id
"""
_PEOPLE = "player_id IN (SELECT id FROM players WHERE computer IS NULL AND NOT erased)"
KEEP_EARLIEST = (
    " ON CONFLICT DO UPDATE SET (table_id, ended_at, outcome)"
    " = (excluded.table_id, excluded.ended_at, excluded.outcome)"
    " WHERE (excluded.ended_at, excluded.table_id) < (ended_at, table_id)"
)


async def note_leavers(db: Access, before: Table, after: Table) -> None:
    """For a lobby that has lost seats."""
    for seat in before.seats:
        if not seat.computer and not seat.offered and not after.number_of(seat.player_id):
            sql = f"INSERT INTO former_seats VALUES (?, ?, ?, 'left_lobby'){KEEP_EARLIEST}"
            await db.write(sql, seat.player_id, after.id, after.active_at)


async def note_pruned(db: Access, condition: str, *parameters: object) -> None:
    """Call it before deleting the tables that meet the condition."""
    await db.write(
        f"INSERT INTO former_seats {_SEATS} WHERE {condition} AND EXISTS (SELECT 1 FROM players"
        f"  WHERE id = player_id AND computer IS NULL AND NOT erased){KEEP_EARLIEST}",
        *parameters,
    )


async def count_outcomes(db: Access) -> dict[str, int]:
    """It also reads a database from before `former_seats`."""
    remembers = await db.value("SELECT 1 FROM sqlite_master WHERE name = 'former_seats'")
    seats = f"{_SEATS} UNION ALL SELECT * FROM former_seats" if remembers else _SEATS
    rows = await db.rows(
        "SELECT outcome, count(*) FROM (SELECT outcome,"
        "  row_number() OVER (PARTITION BY player_id ORDER BY ended_at, table_id) AS number"
        f"  FROM ({seats}) WHERE {_PEOPLE}"
        ") WHERE number = 1 GROUP BY outcome"
    )
    return dict.fromkeys(OUTCOMES, 0) | dict(rows)
