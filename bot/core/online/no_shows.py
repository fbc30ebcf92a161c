"""Closing the quick match for a while to someone who keeps opponents waiting for nothing."""

from math import ceil

from bot.core.errors import RefusedError
from bot.core.store import Records
from bot.core.time import DAY, MINUTE

NO_SHOWS_IN_A_DAY = 3
CLOSED_SECONDS = 10 * MINUTE
#: Keeps the question cheap for a player with thousands of games.
GAMES_LOOKED_AT = 300


async def require_queue_open(records: Records, player_id: int, now: float) -> None:
    times = await records.online.history.losses_without_a_move(player_id, GAMES_LOOKED_AT)
    latest = max(times, default=0)
    rest = latest + CLOSED_SECONDS - now
    if rest > 0 and sum(latest - time < DAY for time in times) >= NO_SHOWS_IN_A_DAY:
        raise RefusedError("queue-closed", minutes=ceil(rest / MINUTE))
