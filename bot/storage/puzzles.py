"""Rows of attempts at puzzles."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from typing import Any

from bot.core.puzzles.model import AttemptStage, FirstTry, PuzzleAttempt, PuzzleKind
from bot.storage.access import Queries
from engine import Move, Played

_NAMES = [field.name for field in fields(PuzzleAttempt) if field.name != "id"]
_COLUMNS, _MARKS = ", ".join(_NAMES), ", ".join("?" * len(_NAMES))


def _dump_line(line: Iterable[Played]) -> str:
    return "\n".join(f"{played.seat} {played.move}" for played in line)


def _load_line(text: str) -> tuple[Played, ...]:
    rows = (row.split(" ", 1) for row in text.splitlines())
    return tuple(Played(int(seat), Move.parse(move)) for seat, move in rows)


_READERS: dict[str, Callable[[str], Any]] = {
    "kind": PuzzleKind,
    "stage": AttemptStage,
    "line": _load_line,
    "sequel": _load_line,
}


class PuzzleRows(Queries):
    async def get(self, attempt_id: int) -> PuzzleAttempt | None:
        return await self._first("id = ?", attempt_id)

    async def add(self, attempt: PuzzleAttempt) -> PuzzleAttempt:
        same = attempt.player_id, attempt.kind, attempt.day, attempt.puzzle_id
        earlier = await self._first("(player_id, kind, day, puzzle_id) = (?, ?, ?, ?)", *same)
        if earlier:
            return earlier
        sql = f"INSERT INTO puzzle_attempts ({_COLUMNS}) VALUES ({_MARKS}) RETURNING id"
        [(new_id,)] = await self._db.write(sql, *_dump(attempt))
        return replace(attempt, id=new_id)

    async def save(self, attempt: PuzzleAttempt) -> None:
        sql = f"UPDATE puzzle_attempts SET ({_COLUMNS}) = ({_MARKS}) WHERE id = ?"
        await self._db.write(sql, *_dump(attempt), attempt.id)

    async def undecided(self, player_id: int) -> PuzzleAttempt | None:
        condition = "player_id = ? AND kind = 'endless' AND decided_at IS NULL"
        return await self._first(condition, player_id)

    async def seen(self, player_id: int) -> set[str]:
        sql = "SELECT puzzle_id FROM puzzle_attempts WHERE player_id = ?"
        return set(await self._db.column(sql, player_id))

    async def first_tries(self, player_id: int) -> list[FirstTry]:
        rows = await self._db.rows(
            "SELECT id, puzzle_rating, misses FROM puzzle_attempts WHERE player_id = ?"
            " AND kind = 'endless' AND decided_at IS NOT NULL ORDER BY decided_at, id",
            player_id,
        )
        return [FirstTry(attempt_id, rating, not misses) for attempt_id, rating, misses in rows]

    async def solved_days(self, player_id: int) -> dict[int, float]:
        sql = (
            "SELECT day, solved_at FROM puzzle_attempts"
            " WHERE player_id = ? AND kind = 'daily' AND solved_at IS NOT NULL"
        )
        return dict(await self._db.rows(sql, player_id))

    async def _first(self, condition: str, *values: object) -> PuzzleAttempt | None:
        sql = f"SELECT id, {_COLUMNS} FROM puzzle_attempts WHERE {condition} ORDER BY id LIMIT 1"
        row = await self._db.row(sql, *values)
        return _load(*row) if row else None


def _dump(attempt: PuzzleAttempt) -> list[object]:
    lines = {"line": _dump_line(attempt.line), "sequel": _dump_line(attempt.sequel)}
    return [lines.get(name, getattr(attempt, name)) for name in _NAMES]


def _load(attempt_id: int, *row: Any) -> PuzzleAttempt:
    values = zip(_NAMES, row, strict=True)
    read = {name: _READERS[name](value) if name in _READERS else value for name, value in values}
    return PuzzleAttempt(**read, id=attempt_id)
