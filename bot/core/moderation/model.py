"""Reports and sanctions, and what they need from storage."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from bot.core.runtime.paging import Window


class ReportReason(StrEnum):
    NAME = "name"
    CHEATING = "cheating"
    STALLING = "stalling"


@dataclass(frozen=True, slots=True)
class Report:
    id: int
    reporter_id: int
    player_id: int
    #: None once a table that had no result has been pruned.
    table_id: int | None
    reason: ReportReason
    #: As it was then, since the player may change it before an operator looks.
    name: str
    made_at: float
    closed_at: float | None = None


class SanctionKind(StrEnum):
    NAME_RESET = "name"
    #: From public play.
    BAN = "ban"
    #: The player's ratings are off the leaderboards.
    UNLISTING = "unlisting"


@dataclass(frozen=True, slots=True)
class Sanction:
    """An operator's action. It stays as the log of it after it is lifted."""

    id: int
    player_id: int
    kind: SanctionKind
    #: The operator's Telegram id, like `lifted_by`.
    made_by: int
    made_at: float
    #: The name that a reset took away.
    name: str = ""
    lifted_by: int | None = None
    lifted_at: float | None = None
    #: Whether the player has heard of it, or once it is lifted, of that.
    told: bool = False

    @property
    def lifted(self) -> bool:
        return self.lifted_at is not None

    @property
    def text_key(self) -> str:
        """Of what the player is told."""
        return f"sanction-{self.kind}-lifted" if self.lifted else f"sanction-{self.kind}"


class ReportRecords(Protocol):
    async def get(self, report_id: int) -> Report | None: ...
    async def add(self, report: Report) -> Report: ...
    async def set_closed(self, report_id: int, closed_at: float | None) -> None: ...
    async def made_by(self, player_id: int) -> list[Report]: ...
    async def reporters_of(self, player_id: int) -> int:
        """How many different people have reported the player."""

    async def count_since(self, moment: float) -> int: ...
    async def count_open(self) -> int: ...
    async def open(self, window: Window) -> list[Report]:
        """The oldest first."""

    async def last_shared_table(self, player_id: int, other_id: int) -> int | None:
        """A finished one, if there is any."""

    async def merge(self, guest_id: int, into_id: int) -> None: ...
    async def erase(self, player_id: int) -> None:
        """Delete the reports about the player. Those by them stay, from nobody."""


class SanctionRecords(Protocol):
    async def get(self, sanction_id: int) -> Sanction | None: ...
    async def add(self, sanction: Sanction) -> Sanction: ...
    async def save(self, sanction: Sanction) -> None: ...
    async def of_player(self, player_id: int) -> list[Sanction]:
        """The oldest first, lifted ones too."""

    async def in_force(self, player_id: int, kind: SanctionKind) -> list[Sanction]: ...
    async def count(self) -> int: ...
    async def latest(self, window: Window) -> list[Sanction]: ...
    async def merge(self, guest_id: int, into_id: int) -> None: ...
    async def erase(self, player_id: int) -> None:
        """Forget the names, and note the Telegram id with each ban and reset in force."""

    async def carry_over(self, user_id: int, player_id: int) -> None:
        """Hand what `erase` noted under this Telegram id to its new player."""


class LookupRecords(Protocol):
    async def is_person(self, player_id: int) -> bool: ...
    async def by_number(self, number: int) -> list[int]:
        """The people who have it as their own id or as their Telegram id."""

    async def by_name(self, part: str, limit: int) -> list[int]:
        """In any letter case. The shortest names come first."""

    async def rated_wins(self, results: int) -> dict[tuple[int, int], int]:
        """By winner and durak: how many rated games, among this many latest results."""

    async def met_in_group(self, player_id: int, other_id: int) -> bool:
        """Whether the two have sat at a group's table that was not public."""
