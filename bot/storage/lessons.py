"""Rows of the lessons that each player has finished."""

from bot.core.lessons.model import Lesson
from bot.storage.access import Queries


class LessonRows(Queries):
    async def done(self, player_id: int) -> set[Lesson]:
        sql = "SELECT lesson FROM lessons_done WHERE player_id = ?"
        return set(map(Lesson, await self._db.column(sql, player_id)))

    async def mark_done(self, player_id: int, lesson: Lesson) -> None:
        await self._db.write("INSERT OR IGNORE INTO lessons_done VALUES (?, ?)", player_id, lesson)
