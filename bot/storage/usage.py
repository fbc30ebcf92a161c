"""How much the bot is played. Days are in UTC, and come from results, which are never pruned."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from bot.core.runtime.clock import DAY
from bot.core.runtime.errors import FatalError, StorageError
from bot.storage.access import Access, Cache
from bot.storage.database import connect_untouched
from bot.storage.first_tables import count_outcomes
from bot.storage.schema import checked_version, require_sqlite

#: The first format that has every column read here.
OLDEST_FORMAT = 2
RETURN_DAYS = (1, 7)

_PLAYED = f"""
WITH games_by_day AS (SELECT *, CAST(finished_at / {DAY} AS INTEGER) AS day FROM results),
player_days AS (
    SELECT day, player_id, min(day) OVER (PARTITION BY player_id) AS first_day
    FROM games_by_day JOIN placings USING (table_id) JOIN players ON players.id = player_id
    WHERE computer IS NULL GROUP BY day, player_id
),
group_days AS (
    SELECT day, min(day) OVER (PARTITION BY group_id) AS first_day
    FROM games_by_day WHERE group_id IS NOT NULL GROUP BY day, group_id
)
"""
_DAYS = f"""{_PLAYED}
SELECT date(day * {DAY}, 'unixepoch'), games, coalesce(people, 0), coalesce(new_people, 0),
    coalesce(chats, 0), coalesce(new_chats, 0)
FROM (SELECT day, count(*) AS games FROM games_by_day GROUP BY day)
LEFT JOIN (SELECT day, count(*) AS people, sum(day = first_day) AS new_people
    FROM player_days GROUP BY day) USING (day)
LEFT JOIN (SELECT day, count(*) AS chats, sum(day = first_day) AS new_chats
    FROM group_days GROUP BY day) USING (day)
ORDER BY day
"""
_RETURNS = f"""{_PLAYED}
SELECT count(DISTINCT player_id), count(*) FILTER (WHERE day = first_day + :days)
FROM player_days WHERE first_day + :days < :today
"""
_TOTALS = """
SELECT (SELECT count(*) FROM players WHERE computer IS NULL AND NOT erased),
    (SELECT count(*) FROM results), (SELECT count(*) FROM groups)
"""


@dataclass(frozen=True, slots=True)
class Day:
    """Players and groups count if they finished a game, and are new if it was their first."""

    date: str
    games: int
    players: int
    new_players: int
    groups: int
    new_groups: int


@dataclass(frozen=True, slots=True)
class Return:
    after_days: int
    #: Those for whom that day is over, so that a newcomer does not count as lost.
    players: int
    returned: int


@dataclass(frozen=True, slots=True)
class Usage:
    players: int
    games: int
    groups: int
    days: list[Day]
    returns: list[Return]
    first_games: dict[str, int]


async def read_usage(database: Path, now: float) -> Usage:
    """Changes nothing, so an earlier release may be running on the file. Raises `FatalError`."""
    require_sqlite()
    try:
        async with connect_untouched(database) as connection:
            # Every figure is of the same commit.
            await connection.execute_fetchall("BEGIN")
            if await checked_version(connection, str(database)) < OLDEST_FORMAT:
                raise FatalError(f"{database} has not been set up yet. Start the bot once.")
            return await _usage(Access(connection, Cache()), int(now // DAY))
    except (OSError, sqlite3.Error, StorageError) as error:
        raise FatalError(f"Cannot read the database {database}: {error}.") from error


async def _usage(db: Access, today: int) -> Usage:
    players, games, groups = await db.row(_TOTALS)
    days = [Day(*row) for row in await db.rows(_DAYS)]
    returns = [Return(n, *await db.row(_RETURNS, days=n, today=today)) for n in RETURN_DAYS]
    return Usage(players, games, groups, days, returns, await count_outcomes(db))
