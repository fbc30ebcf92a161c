"""A group under an id of our own, and what groups need from storage."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol
from zoneinfo import ZoneInfo

from bot.core.tables.options import Setup

#: As a group's `only_topic`: the topic that every forum starts with, which has no id.
GENERAL_TOPIC = 0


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
    #: The topic of a forum that all games are kept to, if the admins have chosen one.
    only_topic: int | None = None
    #: No message of the bot's makes a sound.
    silent: bool = False
    #: Old tables, answers and commands are deleted.
    tidy: bool = False
    result_pictures: bool = True
    #: A table that talk has pushed away is posted again.
    tables_return: bool = True
    #: As Telegram last said.
    bot_is_admin: bool = False
    #: The last rules that the group played and that are none of the named sets.
    own_setup: Setup | None = None
    #: The time zone of its regular posts, if the admins have chosen one.
    zone: str | None = None

    def topic_for(self, asked_in: int | None) -> int | None:
        """Where a table or a tournament belongs that was asked for in this topic."""
        return asked_in if self.only_topic is None else self.only_topic or None


@dataclass(frozen=True, slots=True)
class GroupSubscription:
    """A member's wish to be told when a table opens in a group."""

    group_id: int
    player_id: int
    #: The times of the last few notices, the earliest first.
    told_at: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class QuietHours:
    """The part of each day in which a person is told of no table. It may span midnight."""

    zone: str
    first: int = 23
    #: The first hour that is not quiet.
    until: int = 8

    def include(self, time: float) -> bool:
        hour = datetime.fromtimestamp(time, ZoneInfo(self.zone)).hour
        return (hour - self.first) % 24 < (self.until - self.first) % 24


class SubscriptionRecords(Protocol):
    async def of_group(self, group_id: int) -> list[GroupSubscription]: ...
    async def of_player(self, player_id: int) -> list[GroupSubscription]: ...
    async def save(self, subscription: GroupSubscription) -> None: ...
    async def remove(self, group_id: int, player_id: int) -> None: ...
    async def quiet_hours(self, player_id: int) -> QuietHours | None: ...
    async def set_quiet_hours(self, player_id: int, hours: QuietHours | None) -> None: ...


class GroupRecords(Protocol):
    async def get(self, group_id: int) -> Group: ...
    async def add(self, title: str, language: str) -> Group: ...
    async def save(self, group: Group) -> None: ...
    async def set_banned(self, group_id: int, player_id: int, banned: bool) -> None: ...
    async def has_bans(self, group_id: int) -> bool: ...
    async def is_banned(self, group_id: int, player_id: int) -> bool: ...
