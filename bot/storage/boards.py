"""Rows of the weeks' and months' scores, and the finished games that they are counted from."""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import Any

from bot.core.boards.model import (
    EVERYONE,
    GAMES_TO_BE_LISTED,
    BoardKey,
    PeriodScore,
    PlayedGame,
    PlayedSeat,
)
from bot.core.play.model import Cause
from bot.core.runtime.paging import Window
from bot.storage.access import Queries

_FIGURES = "player_id, points, games, lost, epaulettes, streak, best_streak"
_figures = attrgetter(*_FIGURES.split(", "))
_BOARD = "FROM period_scores WHERE period = ? AND ends_at = ? AND group_id = ?"
# As with the boards of all time, an operator's sanction does not reach into a group.
_LISTED = (
    f"{_BOARD} AND games >= {GAMES_TO_BE_LISTED} AND (group_id != {EVERYONE} OR player_id NOT IN"
    " (SELECT player_id FROM sanctions WHERE kind = 'unlisting' AND lifted_at IS NULL))"
)
_MARK = "(SELECT result_id FROM boards_counted)"
_PLAYED = f"""
SELECT chosen.id, finished_at, group_id, players.computer IS NOT NULL,
    placings.player_id, placings.side, lost, left_at IS NOT NULL,
    timeouts > 0 AND NOT EXISTS (SELECT 1 FROM moves
        WHERE table_id = chosen.table_id AND seat = placings.seat AND cause = '{Cause.PLAYER}'),
    epaulettes, erased
FROM ({{results}}) AS chosen
CROSS JOIN placings ON placings.table_id = chosen.table_id
CROSS JOIN seats ON seats.table_id = chosen.table_id AND number = placings.seat
CROSS JOIN players ON players.id = placings.player_id
ORDER BY chosen.id, placings.seat
"""


class BoardRows(Queries):
    async def uncounted(self, limit: int) -> list[PlayedGame]:
        return await self._played(
            f"SELECT * FROM results WHERE id > {_MARK} ORDER BY id LIMIT ?", limit
        )

    async def mark_counted(self, result_id: int) -> None:
        await self._db.write("UPDATE boards_counted SET result_id = ?", result_id)

    async def counted_for(self, player_id: int, since: float) -> list[PlayedGame]:
        return await self._played(
            "SELECT results.* FROM placings CROSS JOIN results USING (table_id)"
            f" WHERE player_id = ? AND finished_at >= ? AND id <= {_MARK}",
            player_id,
            since,
        )

    async def scores(self, key: BoardKey, player_ids: Collection[int]) -> list[PeriodScore]:
        marks = ", ".join("?" * len(player_ids))
        sql = f"SELECT {_FIGURES}, balances {_BOARD} AND player_id IN ({marks})"
        return [
            replace(PeriodScore(*figures), balances=dict(json.loads(balances)))
            for *figures, balances in await self._db.rows(sql, *key, *player_ids)
        ]

    async def save(self, scores: Mapping[tuple[BoardKey, int], PeriodScore]) -> None:
        await self._db.write_many(
            "INSERT OR REPLACE INTO period_scores"
            f" (period, ends_at, group_id, balances, {_FIGURES})"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                (*key, json.dumps(list(score.balances.items())), *_figures(score))
                for (key, _), score in scores.items()
            ),
        )

    async def forget(self, player_id: int) -> None:
        await self._db.write("DELETE FROM period_scores WHERE player_id = ?", player_id)

    async def count(self, key: BoardKey) -> int:
        return int(await self._db.value(f"SELECT count(*) {_LISTED}", *key))

    async def rank(self, key: BoardKey, points: int) -> int:
        sql = f"SELECT count(*) + 1 {_LISTED} AND points > ?"
        return int(await self._db.value(sql, *key, points))

    async def best(self, key: BoardKey, window: Window) -> list[PeriodScore]:
        # The earlier pages are skipped in the index alone, and only this one's rows are read.
        sql = f"SELECT player_id {_LISTED} ORDER BY points DESC, games DESC, 1 LIMIT ? OFFSET ?"
        ids = await self._db.column(sql, *key, window.size, window.offset)
        return sorted(await self.scores(key, ids), key=lambda score: ids.index(score.player_id))

    async def all_scores(self, key: BoardKey) -> list[PeriodScore]:
        rows = await self._db.rows(f"SELECT {_FIGURES} {_BOARD} ORDER BY player_id", *key)
        return [PeriodScore(*row) for row in rows]

    async def groups_of(self, player_id: int, limit: int) -> list[int]:
        return await self._db.column(
            "SELECT group_id FROM group_scores CROSS JOIN chats USING (group_id)"
            " WHERE group_scores.player_id = :player AND open"
            " AND group_id NOT IN (SELECT group_id FROM bans WHERE player_id = :player)"
            " ORDER BY games DESC, group_id LIMIT :limit",
            player=player_id,
            limit=limit,
        )

    async def _played(self, results: str, *parameters: object) -> list[PlayedGame]:
        rows = await self._db.rows(_PLAYED.format(results=results), *parameters)
        return [_game(list(seats)) for _, seats in groupby(rows, lambda row: row[0])]


def _game(rows: list[Any]) -> PlayedGame:
    result_id, finished_at, group_id = rows[0][:3]
    seats = [(row[3], PlayedSeat(*row[4:])) for row in rows]
    people = tuple(seat for computer, seat in seats if not computer)
    computer_lost = any(seat.lost for computer, seat in seats if computer)
    return PlayedGame(result_id, finished_at, group_id, people, computer_lost)
