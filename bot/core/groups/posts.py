"""What a group's admins have asked to have posted regularly."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class PostKind(StrEnum):
    SUMMARY = "summary"
    PUZZLE = "puzzle"


@dataclass(frozen=True, slots=True)
class GroupPost:
    group_id: int
    kind: PostKind
    #: Where it was asked for.
    topic: int | None = None
    #: None while it is switched off.
    due_at: float | None = None
    #: When the one before was due.
    last_at: float = 0


class PostRecords(Protocol):
    async def of_group(self, group_id: int) -> dict[PostKind, GroupPost]: ...
    async def save(self, post: GroupPost) -> None: ...
    async def soonest(self, kind: PostKind, limit: int) -> list[GroupPost]:
        """Of those that are switched on."""
