"""Questions about one player's finished games."""

from bot.core.play.model import Cause
from bot.core.ratings.model import HeadToHead, Pool, Tally, pool_named
from bot.core.runtime.paging import Window
from bot.storage.access import Queries
from bot.storage.totals import count_games


class HistoryRows(Queries):
    async def count(self, player_id: int) -> int:
        sql = "SELECT count(*) FROM placings WHERE player_id = ?"
        return int(await self._db.value(sql, player_id))

    async def table_ids(self, player_id: int, window: Window) -> list[int]:
        return await self._db.column(
            "SELECT table_id FROM placings WHERE player_id = ?"
            " ORDER BY table_id DESC LIMIT ? OFFSET ?",
            player_id,
            window.size,
            window.offset,
        )

    async def opponents(self, player_id: int, games: int) -> list[int]:
        return await self._db.column(
            "SELECT id FROM ("
            "  SELECT table_id FROM placings WHERE player_id = :player"
            "  ORDER BY table_id DESC LIMIT :games"
            ") CROSS JOIN placings USING (table_id) CROSS JOIN players ON id = player_id"
            " WHERE id != :player AND computer IS NULL AND NOT erased"
            " GROUP BY id ORDER BY max(table_id) DESC, id",
            player=player_id,
            games=games,
        )

    async def have_met(self, player_id: int, other_id: int) -> bool:
        if (await self.head_to_head(player_id, other_id)).played:
            return True
        sql = (
            "SELECT 1 FROM seats AS mine CROSS JOIN seats AS theirs USING (table_id)"
            " WHERE mine.player_id = ? AND theirs.player_id = ? ORDER BY mine.table_id DESC LIMIT 1"
        )
        return bool(await self._db.rows(sql, player_id, other_id))

    async def add_to_totals(self, table_id: int) -> None:
        for sql in count_games("table_id = ?"):
            await self._db.write(sql, table_id)

    async def tallies(self, player_id: int) -> dict[tuple[Pool, bool], Tally]:
        rows = await self._db.rows(
            "SELECT pool, mixed, games, lost, drawn, gone, epaulettes FROM tallies"
            " WHERE player_id = ?",
            player_id,
        )
        return {(pool_named(row[0]), bool(row[1])): Tally(*row[2:]) for row in rows}

    async def head_to_head(self, player_id: int, other_id: int) -> HeadToHead:
        sql = (
            "SELECT games, won, lost, together, won_together FROM head_to_head"
            " WHERE player_id = ? AND other_id = ?"
        )
        return HeadToHead(*await self._db.row(sql, player_id, other_id) or ())

    async def streak(self, player_id: int) -> int:
        sql = (
            "SELECT count(*) FROM placings WHERE player_id = :player AND table_id > coalesce(("
            "  SELECT table_id FROM placings WHERE player_id = :player AND lost"
            "  ORDER BY table_id DESC LIMIT 1), 0)"
        )
        return int(await self._db.value(sql, player=player_id))

    async def losses_without_a_move(self, player_id: int, games: int) -> list[float]:
        return await self._db.column(
            "SELECT finished_at FROM ("
            "  SELECT * FROM placings WHERE player_id = ? ORDER BY table_id DESC LIMIT ?"
            ") AS mine CROSS JOIN seats ON seats.table_id = mine.table_id AND number = mine.seat"
            " CROSS JOIN results ON results.table_id = mine.table_id"
            " WHERE lost AND timeouts AND NOT EXISTS ("
            "  SELECT 1 FROM moves"
            "  WHERE table_id = mine.table_id AND seat = mine.seat AND cause = ?"
            ")",
            player_id,
            games,
            Cause.PLAYER,
        )
