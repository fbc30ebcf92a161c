"""Rows of news that waits for a player's hand to end."""

from bot.storage.access import Access


class HeldNewsRows:
    def __init__(self, db: Access) -> None:
        self._db = db

    async def add(self, player_id: int, tournament_id: int) -> None:
        sql = "INSERT OR IGNORE INTO held_news VALUES (?, ?)"
        await self._db.write(sql, player_id, tournament_id)

    async def players(self) -> list[int]:
        return await self._db.column("SELECT DISTINCT player_id FROM held_news")

    async def release(self, player_id: int) -> list[int]:
        sql = "DELETE FROM held_news WHERE player_id = ? RETURNING tournament_id"
        return sorted(row[0] for row in await self._db.write(sql, player_id))
