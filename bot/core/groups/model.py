"""A group under an id of our own, and what groups need from storage."""

from dataclasses import dataclass
from typing import Protocol

from bot.core.tables.options import Setup


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    title: str
    language: str
    #: The clock of new tables, if the admins have set one.
    turn_seconds: int | None = None
    admins_open_tables: bool = False
    #: What the last host chose.
    last_setup: Setup | None = None
    #: Whether a host has chosen a clock; until then the operator's default counts.
    clock_chosen: bool = False


class GroupRecords(Protocol):
    async def get(self, group_id: int) -> Group: ...
    async def add(self, title: str, language: str) -> Group: ...
    async def save(self, group: Group) -> None: ...
    async def set_banned(self, group_id: int, player_id: int, banned: bool) -> None: ...
    async def has_bans(self, group_id: int) -> bool: ...
    async def is_banned(self, group_id: int, player_id: int) -> bool: ...
