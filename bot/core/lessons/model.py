"""The lessons by name, and what progress through them needs from storage."""

from enum import StrEnum
from typing import Protocol


class Lesson(StrEnum):
    """In the order in which they are taken."""

    BEAT = "beat"
    TRUMP = "trump"
    TAKE = "take"
    THREES = "threes"
    THROW = "throw"
    TRANSFER = "transfer"
    WIN = "win"

    @property
    def number(self) -> int:
        return list(Lesson).index(self) + 1


class LessonRecords(Protocol):
    async def done(self, player_id: int) -> set[Lesson]: ...
    async def mark_done(self, player_id: int, lesson: Lesson) -> None: ...
