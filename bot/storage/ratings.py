"""Rows of ratings and of groups' scores."""

from collections.abc import Collection

from bot.core.play.results import Result
from bot.core.ratings.model import GRAPH_GAMES, Pool, RatingChange, RatingPoint, pool_named
from bot.core.ratings.skill import PROVISIONAL_GAMES, Gains, Rating
from bot.core.runtime.paging import Window
from bot.storage.access import Queries
from engine import Variant

#: Ends an INSERT into `group_scores`.
ADD_TO_SCORES = (
    " ON CONFLICT DO UPDATE SET games = games + excluded.games, lost = lost + excluded.lost"
)
_LISTED = (
    f"FROM ratings WHERE variant = ? AND games >= {PROVISIONAL_GAMES} AND player_id NOT IN"
    " (SELECT player_id FROM sanctions WHERE kind = 'unlisting' AND lifted_at IS NULL)"
)
#: Everyone starts as if they had lost two games of four, so one lucky game tops nothing.
_LOSS_RATE = "(lost + 2.0) / (games + 4)"
#: A row of `results` is not a draw. Someone who left a drawn team game has lost all the same.
HAS_DURAK = (
    "(side_durak IS NOT NULL OR EXISTS (SELECT 1 FROM placings"
    " WHERE table_id = results.table_id AND lost AND side IS NULL))"
)
# A pair, too, starts as if it had won two games of four.
_BEST_PAIRS = """
SELECT one.player_id, other.player_id, count(*) AS games,
    sum(side_durak IS NOT NULL AND NOT one.lost AND NOT other.lost) AS won
FROM results
CROSS JOIN placings AS one ON one.table_id = results.table_id AND one.side IS NOT NULL
CROSS JOIN placings AS other ON other.table_id = one.table_id AND other.side = one.side
    AND other.player_id > one.player_id
WHERE group_id = ? AND NOT EXISTS (SELECT 1 FROM players
    WHERE id IN (one.player_id, other.player_id) AND (erased OR computer IS NOT NULL))
GROUP BY 1, 2 HAVING won > 0
ORDER BY (won + 2.0) / (games + 4) DESC, games DESC, 1, 2 LIMIT ?
"""


class RatingRows(Queries):
    async def uncounted(self, limit: int) -> list[tuple[int, int, Variant]]:
        rows = await self._db.rows(
            "SELECT id, table_id, variant FROM results"
            " WHERE id > (SELECT result_id FROM last_counted) ORDER BY id LIMIT ?",
            limit,
        )
        return [(result_id, table_id, Variant(variant)) for result_id, table_id, variant in rows]

    async def mark_counted(self, result_id: int) -> None:
        await self._db.write("UPDATE last_counted SET result_id = ?", result_id)

    async def get(self, player_id: int, variant: Pool) -> Rating | None:
        async def load() -> Rating | None:
            sql = "SELECT mu, sigma, games FROM ratings WHERE player_id = ? AND variant = ?"
            row = await self._db.row(sql, player_id, variant)
            return Rating(*row) if row else None

        return await self._db.cached(("rating", player_id, variant), load)

    async def save(self, player_id: int, variant: Pool, rating: Rating) -> None:
        sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)"
        values = rating.mu, rating.sigma, rating.games, rating.points
        await self._db.write(sql, player_id, variant, *values)
        self._db.remember(("rating", player_id, variant), rating)

    async def shown(self, player_id: int, variant: Pool) -> Rating | None:
        rating = await self.get(player_id, variant)
        return None if rating is None or await self._is_unlisted(player_id) else rating

    async def _is_unlisted(self, player_id: int) -> bool:
        async def load() -> bool:
            sql = (
                "SELECT 1 FROM sanctions"
                " WHERE player_id = ? AND kind = 'unlisting' AND lifted_at IS NULL"
            )
            return bool(await self._db.rows(sql, player_id))

        return await self._db.cached(("unlisted", player_id), load)

    async def add_to_history(self, player_id: int, variant: Pool, point: RatingPoint) -> None:
        sql = "INSERT OR REPLACE INTO rating_history VALUES (?, ?, ?, ?, ?)"
        await self._db.write(sql, player_id, variant, *point)
        sql = "DELETE FROM rating_history WHERE player_id = ? AND variant = ? AND game <= ?"
        await self._db.write(sql, player_id, variant, point.game - GRAPH_GAMES)

    async def history(self, player_id: int) -> dict[Pool, list[RatingPoint]]:
        history: dict[Pool, list[RatingPoint]] = {}
        for variant, *point in await self._db.rows(
            "SELECT variant, game, points, rated_at FROM rating_history"
            " WHERE player_id = ? ORDER BY variant, game",
            player_id,
        ):
            history.setdefault(pool_named(variant), []).append(RatingPoint(*point))
        return history

    async def gains(self, player_ids: Collection[int], variant: Pool) -> Gains:
        marks = ", ".join("?" * len(player_ids))
        rows = await self._db.rows(
            "SELECT player_id, opponent_id, gain FROM rating_gains"
            f" WHERE variant = ? AND player_id IN ({marks}) AND opponent_id IN ({marks})",
            variant,
            *player_ids,
            *player_ids,
        )
        return {(player_id, opponent_id): gain for player_id, opponent_id, gain in rows}

    async def save_gains(self, variant: Pool, gains: Gains) -> None:
        await self._db.write_many(
            "INSERT OR REPLACE INTO rating_gains VALUES (?, ?, ?, ?)",
            ((player, variant, opponent, gain) for (player, opponent), gain in gains.items()),
        )

    async def change(self, table_id: int, player_id: int) -> RatingChange | None:
        return (await self._changes(table_id)).get(player_id)

    async def add_change(self, table_id: int, player_id: int, change: RatingChange) -> None:
        earlier = await self._changes(table_id)
        sql = "INSERT INTO rating_changes VALUES (?, ?, ?, ?)"
        await self._db.write(sql, player_id, table_id, *change)
        self._db.remember(("rated", table_id), earlier | {player_id: change})

    async def _changes(self, table_id: int) -> dict[int, RatingChange]:
        async def load() -> dict[int, RatingChange]:
            rows = await self._db.rows(
                "SELECT player_id, was, became FROM placings"
                " CROSS JOIN rating_changes USING (player_id, table_id) WHERE table_id = ?",
                table_id,
            )
            return {player_id: RatingChange(*points) for player_id, *points in rows}

        return await self._db.cached(("rated", table_id), load)

    async def games(self, player_id: int) -> int:
        sql = "SELECT total(games) FROM ratings WHERE player_id = ?"
        return int(await self._db.value(sql, player_id))

    async def count(self, variant: Pool) -> int:
        sql = f"SELECT count(*) {_LISTED}"
        return int(await self._db.value(sql, variant))

    async def rank(self, variant: Pool, points: int) -> int:
        sql = f"SELECT count(*) + 1 {_LISTED} AND points > ?"
        return int(await self._db.value(sql, variant, points))

    async def best(self, variant: Pool, window: Window) -> list[tuple[int, Rating]]:
        rows = await self._db.rows(
            f"SELECT player_id, mu, sigma, games {_LISTED}"
            " ORDER BY points DESC, player_id LIMIT ? OFFSET ?",
            variant,
            window.size,
            window.offset,
        )
        return [(row[0], Rating(*row[1:])) for row in rows]


class GroupScoreRows(Queries):
    async def add(self, result: Result, player_ids: Collection[int]) -> None:
        await self._db.write_many(
            "INSERT INTO group_scores SELECT group_id, ?, 1, ? FROM results"
            f" WHERE table_id = ? AND group_id IS NOT NULL{ADD_TO_SCORES}",
            (
                (placing.player_id, placing.lost, result.table_id)
                for placing in result.placings
                if placing.player_id in player_ids
            ),
        )

    async def count(self, group_id: int) -> int:
        sql = "SELECT count(*) FROM group_scores WHERE group_id = ?"
        return int(await self._db.value(sql, group_id))

    async def best(self, group_id: int, window: Window) -> list[tuple[int, int, int]]:
        return await self._db.rows(
            "SELECT player_id, games, lost FROM group_scores WHERE group_id = ?"
            f" ORDER BY {_LOSS_RATE}, games DESC, player_id LIMIT ? OFFSET ?",
            group_id,
            window.size,
            window.offset,
        )

    async def rank(self, group_id: int, games: int, lost: int) -> int:
        sql = (
            "SELECT count(*) + 1 FROM group_scores WHERE group_id = ?"
            f" AND ({_LOSS_RATE}, -games)"
            f" < (SELECT {_LOSS_RATE}, -games FROM (SELECT ? AS games, ? AS lost))"
        )
        return int(await self._db.value(sql, group_id, games, lost))

    async def last_duraks(self, group_id: int) -> list[int]:
        return await self._db.column(
            "SELECT player_id FROM ("
            f"  SELECT table_id, side_durak FROM results WHERE group_id = ? AND {HAS_DURAK}"
            "  ORDER BY id DESC LIMIT 1"
            ") AS last CROSS JOIN placings USING (table_id) WHERE coalesce("
            "  seat % 2 = side_durak % 2,"
            "  seat = (SELECT seat FROM placings WHERE table_id = last.table_id AND lost"
            "    ORDER BY place DESC LIMIT 1)"
            ") ORDER BY seat",
            group_id,
        )

    async def epaulettes(self, group_id: int, player_id: int) -> int:
        sql = (
            "SELECT total(epaulettes) FROM placings CROSS JOIN results USING (table_id)"
            " WHERE player_id = ? AND epaulettes > 0 AND group_id = ?"
        )
        return int(await self._db.value(sql, player_id, group_id))

    async def best_pairs(self, group_id: int, limit: int) -> list[tuple[int, int, int, int]]:
        return await self._db.rows(_BEST_PAIRS, group_id, limit)
